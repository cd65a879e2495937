#pragma once

#include <span>
#include <vector>

#include "gaze/calibration.hpp"
#include "gaze/tracker.hpp"

namespace recess::gaze {

/// Shows targets one after another, and notes what the tracker reports for each.
class Sitting {
public:
    /// A grid of three by three, from its middle.
    static Sitting nine_targets();
    static Sitting middle_target();

    /// Call once a frame, after the tracker's own update.
    void update(const Tracker& tracker, float delta_s);

    bool finished() const { return index_ == targets_.size(); }
    /// In the window. Once it has finished, the last.
    Vec2 target() const { return targets_[std::min(index_, targets_.size() - 1)]; }
    std::size_t index() const { return index_; }
    std::size_t count() const { return targets_.size(); }
    /// Of this target, from 0 to 1. It waits while no eye is seen.
    float progress() const;

    /// In the tracker's own space. A target at which no eye was seen for a few seconds is left out.
    std::span<const Sighting> sightings() const { return sightings_; }

private:
    explicit Sitting(std::vector<Vec2> targets) : targets_(std::move(targets)) {}

    std::vector<Vec2> targets_;
    std::size_t index_ = 0;
    float shown_s_ = 0;
    float measured_s_ = 0;
    float unseen_s_ = 0;
    std::vector<Vec2> reports_;
    std::vector<Sighting> sightings_;
};

}  // namespace recess::gaze
