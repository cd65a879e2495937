#include "gaze/source.hpp"

#include <fmt/core.h>

#include <functional>
#include <thread>
#include <utility>

#include "gaze/recording.hpp"
#include "gaze/sources/readers.hpp"

namespace recess::gaze {
namespace {

class ThreadedSource final : public Source {
public:
    explicit ThreadedSource(std::function<void(Feed&)> read)
        : thread_([this, reader = std::move(read)] { keep_reading(reader); }) {}
    ~ThreadedSource() override { feed_.close(); }

    Report take() override { return feed_.take(); }

private:
    void keep_reading(const std::function<void(Feed&)>& read) {
        constexpr double retry_after_s = 0.25;
        do {
            try {
                read(feed_);
            } catch (const std::exception& error) {
                feed_.set_link(Link::no_server, error.what());
            }
        } while (feed_.wait(retry_after_s));
    }

    Feed feed_;
    std::jthread thread_;
};

}  // namespace

std::unique_ptr<Source> open_source(const Origin& origin) {
    const auto reading = [](auto reader, auto argument) {
        return std::make_unique<ThreadedSource>(std::bind_front(reader, std::move(argument)));
    };
    switch (origin.kind) {
        case Kind::pupil: return reading(read_pupil, origin);
        case Kind::open_gaze: return reading(read_open_gaze, origin);
        case Kind::opentrack: return reading(read_opentrack, origin);
        case Kind::recording: return reading(play_back, read_recording(origin.path));
        default: return nullptr;
    }
}

std::string advice(const Origin& origin, Link link) {
    if (link == Link::ended) return "The recording is over.";
    if (link == Link::no_surface) {
        return fmt::format(
            "Pupil Capture finds no surface{}. Turn on its Surface Tracker, face the four tags and add one.",
            origin.path.empty() ? "" : fmt::format(" called '{}'", origin.path));
    }
    const bool open = link == Link::open;
    switch (origin.kind) {
        case Kind::pupil:
            return open ? "Pupil Capture finds the surface, but no gaze on it. Calibrate there, then look at "
                          "this window."
                        : fmt::format(
                              "Nothing answers at {}. Start Pupil Capture, and check the port under Network "
                              "API.",
                              origin.address());
        case Kind::open_gaze:
            return open ? "Gazepoint finds no gaze in this window. Sit where its camera sees your eyes, and "
                          "calibrate there."
                        : fmt::format("Nothing answers at {}. Start Gazepoint Control.", origin.address());
        case Kind::opentrack:
            return open ? "opentrack has stopped, or your head is turned away from this window."
                        : fmt::format(
                              "Nothing arrives at {}. Set opentrack's output to UDP, with that address, and "
                              "start it.",
                              origin.address());
        case Kind::recording: return "The recording has no gaze in the window here.";
        default: return "The pointer is not in this window.";
    }
}

}  // namespace recess::gaze
