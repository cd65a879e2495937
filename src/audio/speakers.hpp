#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <span>
#include <stop_token>
#include <thread>

namespace recess::audio {

/// The system's sound output, whichever that is from moment to moment. A thread of its own looks for one
/// while there is none, so neither launch nor a frame waits for a driver. A process has one at a time.
class Speakers {
public:
    /// Fills its argument, left and right interleaved at `sample_rate`.
    using Render = std::function<void(std::span<float>)>;

    /// `render` is called on other threads, one at a time, and keeps pace with the clock even when nothing is
    /// plugged in, so that sounds do not pile up.
    explicit Speakers(Render render);

    bool connected() const { return connected_; }

private:
    void tend(const std::stop_token& stop);
    std::uint32_t open();

    Render render_;
    std::atomic<bool> connected_ = false;
    std::jthread thread_;
};

}  // namespace recess::audio
