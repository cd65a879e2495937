#pragma once

#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "gaze/calibration.hpp"
#include "gaze/filter.hpp"
#include "gaze/source.hpp"

namespace recess::gaze {

/// Where a window lies, in fractions of its screen.
struct Placement {
    Vec2 corner{};
    Vec2 size{1};

    Vec2 to_window(Vec2 on_screen) const { return (on_screen - corner) / size; }
    Vec2 to_screen(Vec2 in_window) const { return corner + in_window * size; }
};

/// Turns a source's samples into one point in the window: drops what is stale, calibrates, maps and filters.
class Tracker {
public:
    /// Longer than any blink.
    static constexpr double lost_after_s = 0.6;

    /// `source` is null for the pointer.
    Tracker(Origin origin, std::unique_ptr<Source> source);

    /// Call once a frame. `now_s` is by any steady clock, and `pointer` is in fractions of the window.
    void update(double now_s, const Placement& placement, Vec2 pointer);

    /// Nobody has been seen looking at the window of late, or ever.
    bool lost() const { return now_s_ - seen_s_ > lost_after_s; }
    /// The eyes are open and on the window at this moment, give or take a camera's frame or two.
    bool seeing() const { return now_s_ - seen_s_ < 0.08; }
    /// From 0 to 1 in the window. It holds still while the eyes are shut or lost.
    Vec2 point() const { return filter_.point(); }

    const Origin& origin() const { return origin_; }
    Link link() const { return report_.link; }
    /// While it is lost: why, and what to do.
    std::string trouble() const;
    /// This frame's samples as they came, less the stale ones.
    std::span<const Sample> fresh() const { return report_.samples; }
    /// The window in the space of those samples, which for most sources is the window itself.
    const Placement& window() const { return window_; }

    /// Shifts the calibration, so that what was reported lands on its target.
    void recentre(const Sighting& sighting) {
        calibration.offset += sighting.target - calibration(sighting.reported);
    }

    Calibration calibration;

private:
    void drop_stale();

    Origin origin_;
    std::unique_ptr<Source> source_;
    Report report_;
    Placement window_;
    Filter filter_;
    double now_s_ = 0;
    double seen_s_ = -std::numeric_limits<double>::infinity();

    /// Our clock less the tracker's, at the quickest delivery of late.
    double least_delay_s_ = std::numeric_limits<double>::infinity();
    double newest_s_ = 0;           ///< By the tracker's clock.
    std::optional<double> late_s_;  ///< Since when nothing has come on time.
};

}  // namespace recess::gaze
