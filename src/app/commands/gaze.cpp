#include "app/commands/gaze.hpp"

#include <fmt/format.h>

#include <chrono>
#include <iterator>
#include <optional>
#include <thread>
#include <utility>

#include "cli/process.hpp"
#include "core/error.hpp"
#include "gaze/filter.hpp"
#include "gaze/recording.hpp"
#include "gaze/source.hpp"
#include "input/desktop.hpp"

namespace recess::app {
namespace {

using WatchClock = std::chrono::steady_clock;

double seconds_since(WatchClock::time_point start) {
    return std::chrono::duration<double>(WatchClock::now() - start).count();
}

class DesktopPointer final : public gaze::Source {
public:
    gaze::Report take() override {
        return {gaze::Link::open, {}, {{seconds_since(start_), desktop_.pointer(), 1}}};
    }

private:
    input::Desktop desktop_;
    WatchClock::time_point start_ = WatchClock::now();
};

}  // namespace

void gaze_watch(const gaze::Origin& origin, double seconds) {
    constexpr std::chrono::milliseconds period{8};
    std::unique_ptr<gaze::Source> source = gaze::open_source(origin);
    if (!source) source = std::make_unique<DesktopPointer>();
    cli::print("t,x,y,confidence\n");

    std::optional<double> first_s;
    gaze::Report report;
    const auto trouble = [&] {
        return report.fault.empty() ? gaze::advice(origin, report.link) : report.fault;
    };
    for (const auto start = WatchClock::now();
         seconds_since(start) < seconds && report.link != gaze::Link::ended;) {
        if (cli::stop_requested()) return;
        std::this_thread::sleep_for(period);
        const gaze::Link before = std::exchange(report, source->take()).link;
        if (before == gaze::Link::open && report.link < before) cli::warn(trouble());
        std::string rows;
        for (const gaze::Sample& sample : report.samples) {
            if (!first_s) first_s = sample.time_s;
            rows += fmt::format("{:.6f},{:.5f},{:.5f},{:.3f}\n", sample.time_s - *first_s, sample.point.x,
                                sample.point.y, sample.confidence);
        }
        cli::print(rows);
    }
    if (!first_s) throw Error("no gaze came from {}. {}", origin.text(), trouble());
}

void gaze_filter(const std::filesystem::path& file) {
    gaze::Filter filter;
    std::string rows = "t,x,y\n";
    for (const gaze::Sample& sample : gaze::read_recording(file)) {
        filter.add(sample);
        fmt::format_to(std::back_inserter(rows), "{:.6f},{:.6f},{:.6f}\n", sample.time_s, filter.point().x,
                       filter.point().y);
    }
    cli::print(rows);
}

}  // namespace recess::app
