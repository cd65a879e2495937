#include <fmt/core.h>

#include <algorithm>
#include <ctime>
#include <numeric>
#include <vector>

#include "app/challenges/heats.hpp"
#include "app/client/client.hpp"
#include "app/client/live_match.hpp"
#include "app/commands/commands.hpp"
#include "cli/process.hpp"

namespace recess::app {
namespace {

/// A bot match through the eyes and the HUD of seat 0, with no time lost on countdown or box score.
class BenchScreen final : public Screen {
public:
    BenchScreen(Client& client, const Rules& rules, const MatchOptions& options)
        : client_(client), options_(options), live_(started(rules)) {}

    void run(float delta_s) override {
        const Rules& rules = live_.match().rules();
        if (live_.match().finished()) live_ = started(rules);
        view::Frame frame = live_.advance(delta_s);
        const Value input = last_input(rules, frame.state, 0);
        frame.camera = {view::CameraMode::first_person, 0};
        frame.input = &input;
        client_.show(rules, frame, WithHud::yes);
    }

private:
    LiveMatch started(const Rules& rules) const {
        constexpr float countdown_s = 3;
        LiveMatch live(rules, options_);
        live.skip(countdown_s);
        return live;
    }

    Client& client_;
    MatchOptions options_;
    LiveMatch live_;
};

/// How long each frame took, in order of length.
std::vector<float> time_frames(Client& client, double seconds) {
    std::vector<float> frames_s;
    double total_s = 0;
    do {
        frames_s.push_back(client.run_frame());
        total_s += frames_s.back();
    } while (total_s < seconds && client.running());
    std::ranges::sort(frames_s);
    return frames_s;
}

}  // namespace

void bench_frames(const Rules& rules, const MatchOptions& asked, const DisplayOptions& display,
                  const BenchOptions& bench) {
    const MatchOptions options = with_heat_settled(asked);
    rules.make_setup(options);  // A bad option should not flash a window first.
    Client client(display, Purpose::benchmark);
    client.screens.reset(std::make_unique<BenchScreen>(client, rules, options));

    // The first frames build the scene and compile its shaders.
    constexpr int warm_up_frames = 5;
    for (int frame = 0; frame < warm_up_frames; ++frame) client.run_frame();

    const std::clock_t cpu_start = std::clock();
    const std::vector<float> frames_s = time_frames(client, bench.seconds);
    const double cpu_ms = 1000.0 * static_cast<double>(std::clock() - cpu_start) / CLOCKS_PER_SEC /
                          static_cast<double>(frames_s.size());
    const double fps =
        static_cast<double>(frames_s.size()) / std::accumulate(frames_s.begin(), frames_s.end(), 0.0);
    const auto percentile_ms = [&](std::size_t percent) {
        return 1000 * frames_s[frames_s.size() * percent / 100];
    };
    const double resident_mb = static_cast<double>(cli::peak_resident_bytes()) / 1e6;
    const glm::ivec2 pixels = client.window.pixels();
    const std::string_view quality = quality_names[static_cast<std::size_t>(client.quality())];

    if (bench.json) {
        cli::print(fmt::format(
            R"({{"game":"{}","quality":"{}","window":[{},{}],"frames":{},"fps":{:.2f},"frame_ms":{{"p50":{:.2f},"p99":{:.2f}}},"cpu_ms":{:.2f},"peak_resident_mb":{:.0f}}})"
            "\n",
            rules.info().name, quality, pixels.x, pixels.y, frames_s.size(), fps, percentile_ms(50),
            percentile_ms(99), cpu_ms, resident_mb));
    } else {
        cli::print(
            fmt::format("{} at {}x{}, {} quality, {} frames\n"
                        "  frames a second  {:.1f}\n"
                        "  frame time       {:.1f} ms median, {:.1f} ms at the 99th percentile\n"
                        "  processor time   {:.1f} ms a frame, over all threads\n"
                        "  peak resident    {:.0f} MB\n",
                        rules.info().title, pixels.x, pixels.y, quality, frames_s.size(), fps,
                        percentile_ms(50), percentile_ms(99), cpu_ms, resident_mb));
    }
}

}  // namespace recess::app
