#pragma once

// The bones of a hand, which both shape it and move it. Hand space has the wrist at its origin, with x toward
// the thumb, y along the fingers and z out of the palm. Everyone's hands are the same size.

#include <array>

#include "gfx/people/figure.hpp"
#include "gfx/people/skin/joints.hpp"

namespace recess::gfx::people {

/// Metres to each unit of hand space.
inline constexpr float hand_scale = 1.1F;

struct Finger {
    std::array<Vec3, phalanx_count + 1> points{};  ///< Each knuckle and then the tip, in hand space.
    std::array<float, phalanx_count + 1> radii{};
};

/// As modelled: straight and splayed, so that no two touch.
const std::array<Finger, finger_count>& fingers();

/// Hand space as it lies in the bind pose.
class HandSpace {
public:
    HandSpace(const skeleton::Rig& rig, skeleton::Side side);

    Vec3 from_body(const Vec3& p) const { return (p - wrist_) * axes_ / hand_scale; }
    Vec3 to_body(const Vec3& p) const { return wrist_ + axes_ * p * hand_scale; }

    /// The same turn in the body's space. The left hand's space is a mirror image, which reverses a turn.
    skeleton::Quat to_body(const skeleton::Quat& turn) const {
        return {turn.w, axes_ * Vec3(turn.x, turn.y, turn.z) * handedness_};
    }

private:
    Vec3 wrist_;
    glm::mat3 axes_;
    float handedness_;
};

/// How each phalanx is turned against the one before it, in hand space.
std::array<skeleton::Quat, phalanx_count> finger_turns(int finger, const HandShape& shape);

/// The middle of the palm and of each phalanx, in the world: enough to shade what a hand holds.
using HandPads = std::array<Vec3, 1 + finger_count * phalanx_count>;
HandPads hand_pads(const Figure& figure, skeleton::Side side);

}  // namespace recess::gfx::people
