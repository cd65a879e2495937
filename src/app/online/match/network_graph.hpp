#pragma once

#include <deque>
#include <optional>

#include "net/statistics.hpp"
#include "ui/canvas.hpp"

namespace recess::app {

/// The last few seconds of a connection: ping, loss, corrections and bytes.
class NetworkGraph {
public:
    static constexpr double sample_s = 0.25;
    static constexpr std::size_t most_samples = 48;

    struct Sample {
        float ping_ms = 0;
        float loss_percent = 0;
        float corrected_cm = 0;  ///< In a second.
        float received_kb = 0;   ///< Likewise.
        float sent_kb = 0;
    };

    /// Call once a frame, shown or not.
    void record(const net::Statistics& now, double now_s);
    /// Oldest first.
    const std::deque<Sample>& samples() const { return samples_; }

    /// Against the right edge of the canvas.
    void draw(ui::Canvas& canvas) const;

private:
    std::deque<Sample> samples_;
    net::Statistics last_;
    std::optional<double> last_s_;
};

}  // namespace recess::app
