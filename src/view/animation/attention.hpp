#pragma once

#include <cstdint>

#include "core/random.hpp"
#include "view/animation/posture.hpp"
#include "view/animation/spring.hpp"

namespace recess::view {

/// Where someone is looking: the eyes dart there, the head comes after, and now and then they blink.
class Attention {
public:
    explicit Attention(std::uint32_t seed) : random_(Random::stream(seed, 0)) {}

    /// `toward` is from the eyes, in the figure's frame. What is behind the figure is not looked at.
    void update(const Vec3& toward, float delta_s);
    /// Looks there at once.
    void reset(const Vec3& toward);

    /// Adds the turn of the head, the gaze and the blink.
    void apply(Posture& posture) const;

private:
    Random random_;
    Spring<Vec2> eyes_;  ///< Yaw and pitch from straight ahead.
    Spring<Vec2> head_;
    Vec2 glance_{};  ///< Eyes never rest on quite the same spot after a blink.
    float until_blink_s_ = random_.between(0.5F, 3);  ///< Negative during one.
};

}  // namespace recess::view
