#include "gaze/sitting.hpp"

#include <algorithm>

namespace recess::gaze {
namespace {

constexpr float finding_s = 0.7F;  // For the eyes to find a target, and for the tracker's delay.
constexpr float measuring_s = 0.6F;
constexpr float giving_up_s = 4;

/// Of each axis, which a glance away does not move.
Vec2 median_of(std::vector<Vec2> points) {
    const auto middle = points.begin() + std::ssize(points) / 2;
    Vec2 median{};
    for (const int axis : {0, 1}) {
        std::ranges::nth_element(points, middle, {}, [axis](Vec2 point) { return point[axis]; });
        median[axis] = (*middle)[axis];
    }
    return median;
}

}  // namespace

Sitting Sitting::nine_targets() {
    // Clear of the tags, and of the edges, where trackers are worst.
    constexpr float low = 0.18F;
    constexpr float mid = 0.5F;
    constexpr float high = 0.82F;
    return Sitting({{mid, mid},
                    {low, low},
                    {mid, low},
                    {high, low},
                    {high, mid},
                    {high, high},
                    {mid, high},
                    {low, high},
                    {low, mid}});
}

Sitting Sitting::middle_target() {
    return Sitting({Vec2{0.5F}});
}

void Sitting::update(const Tracker& tracker, float delta_s) {
    constexpr float longest_gap_s = 0.07F;  // Frames may come faster than samples.
    if (finished()) return;
    shown_s_ += delta_s;
    if (shown_s_ < finding_s) return;

    unseen_s_ += delta_s;
    for (const Sample& sample : tracker.fresh()) {
        if (!sample.trusted()) continue;
        reports_.push_back(sample.point);
        unseen_s_ = 0;
    }
    if (!reports_.empty() && unseen_s_ < longest_gap_s) measured_s_ += delta_s;
    const bool measured = measured_s_ >= measuring_s;
    if (!measured && shown_s_ < giving_up_s) return;

    if (measured) sightings_.push_back({median_of(reports_), tracker.window().to_screen(target())});
    ++index_;
    shown_s_ = measured_s_ = 0;
    reports_.clear();
}

float Sitting::progress() const {
    return (std::min(shown_s_, finding_s) + measured_s_) / (finding_s + measuring_s);
}

}  // namespace recess::gaze
