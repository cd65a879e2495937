#pragma once

// The vocabulary that poses are written in, and the way from one pose to the next.

#include <array>

#include "gfx/people/figure.hpp"
#include "skeleton/stance.hpp"

namespace recess::view {

/// Everything about a person that an action decides, in the figure's frame.
struct Posture {
    skeleton::Stance stance;
    std::array<gfx::HandShape, 2> hands{};
    gfx::Face face;
    Vec3 prop{};  ///< The middle of what the hands hold.
    Vec3 leap{};  ///< Moves the whole figure, prop and all, from where the rules have it.
};

namespace hand {
inline constexpr gfx::HandShape relaxed{{0.2F, 0.22F, 0.3F, 0.36F, 0.42F}, 0.3F};
inline constexpr gfx::HandShape splayed{{0.0F, 0.04F, 0.04F, 0.06F, 0.08F}, 0.95F};
inline constexpr gfx::HandShape cupped{{0.15F, 0.24F, 0.25F, 0.25F, 0.24F}, 0.8F};
inline constexpr gfx::HandShape drooping{{0.15F, 0.2F, 0.28F, 0.36F, 0.42F}, 0.55F};
inline constexpr gfx::HandShape fist{{0.9F, 1, 1, 1, 1}, 0.1F};
inline constexpr gfx::HandShape pointing{{0.9F, 0, 1, 1, 1}, 0.2F};
}  // namespace hand

namespace face {
inline constexpr gfx::Face easy{.smile = 0.5F};
inline constexpr gfx::Face keen{.lids = 0.1F, .brow_frown = 0.45F, .smile = 0.45F, .mouth_open = 0.15F};
inline constexpr gfx::Face intent{.lids = 0.2F, .brow_frown = 0.7F, .smile = 0.05F};
inline constexpr gfx::Face fierce{.lids = 0.1F, .brow_frown = 1, .smile = 0.3F, .mouth_open = 0.8F};
inline constexpr gfx::Face hopeful{.lids = -0.15F, .brow_raise = 0.6F, .smile = 0.3F, .mouth_open = 0.3F};
inline constexpr gfx::Face shouting{.lids = -0.2F, .brow_raise = 0.8F, .smile = 0.4F, .mouth_open = 0.9F};
inline constexpr gfx::Face delighted{.lids = 0.05F, .brow_raise = 0.7F, .smile = 1, .mouth_open = 0.6F};
inline constexpr gfx::Face laughing{.lids = 1, .brow_raise = 0.8F, .smile = 1, .mouth_open = 0.95F};
inline constexpr gfx::Face roaring{.lids = 0.5F, .brow_frown = 1, .smile = 0.6F, .mouth_open = 1};
inline constexpr gfx::Face smug{.lids = 0.35F, .brow_raise = 0.4F, .brow_frown = 0.6F, .smile = 0.9F};
inline constexpr gfx::Face cross{.lids = 0.35F, .brow_frown = 0.8F, .smile = -0.7F};
inline constexpr gfx::Face worried{
    .lids = -0.2F, .brow_raise = 0.5F, .brow_frown = -0.9F, .smile = -0.5F, .mouth_open = 0.3F};
inline constexpr gfx::Face glum{.lids = 0.4F, .brow_frown = -0.9F, .smile = -0.8F};
inline constexpr gfx::Face shocked{
    .lids = -0.5F, .brow_raise = 1, .brow_frown = -0.6F, .smile = -0.5F, .mouth_open = 1};
inline constexpr gfx::Face wincing{.lids = 1, .brow_frown = -0.7F, .smile = -0.8F, .mouth_open = 0.35F};
}  // namespace face

gfx::HandShape blend(const gfx::HandShape& from, const gfx::HandShape& to, float t);
gfx::Face blend(const gfx::Face& from, const gfx::Face& to, float t);

/// Reads `v` as (outward, up, ahead), so that one set of numbers serves either side.
constexpr Vec3 mirrored(skeleton::Side side, const Vec3& v) {
    return {v.x * skeleton::x_sign(side), v.y, v.z};
}

/// A free arm, by directions of any length in the chest's frame, each (outward, up, ahead). It suits every
/// build, and blends along arcs.
struct ArmShape {
    Vec3 upper{};
    Vec3 fore{};
    Vec3 palm{};
    float flex = 0;  ///< Of the wrist toward the palm, in radians.
};

namespace arm {
inline constexpr ArmShape akimbo{{0.85F, -0.6F, -0.2F}, {-0.5F, -0.75F, 0.35F}, {-0.2F, 0, -1}, radians(25)};
}  // namespace arm

ArmShape blend(const ArmShape& from, const ArmShape& to, float t);

/// Hangs an arm from the stance's chest, so pose the trunk first.
void shape_arm(const skeleton::Rig& rig, skeleton::Stance& stance, skeleton::Side side,
               const ArmShape& shape);

/// A hand laid on a ball, by directions of any length, each (outward, up, ahead).
struct Touch {
    Vec3 where{};  ///< From the ball's centre to the palm.
    Vec3 fingers{};
    Vec3 elbow{};
};

Touch blend(const Touch& from, const Touch& to, float t);

/// The arm that makes `touch`, whose directions are in the frame of `ball`.
skeleton::Limb touching(const skeleton::Placement& ball, float radius, skeleton::Side side,
                        const Touch& touch);

/// Hides a change of action. It notes how the last posture shown differs from the new action's first, and
/// lets that difference fade, so the new action moves from its first frame and the old one is not needed.
class Transition {
public:
    void start(const Posture& shown, const Posture& wanted, float duration_s);
    Posture apply(const Posture& wanted, float delta_s);

private:
    Posture fade(const Posture& wanted) const;

    // The hands by Side, and then the prop.
    std::array<Vec3, 3> last_at_{};
    std::array<Vec3, 3> velocity_{};
    std::array<Vec3, 3> momentum_{};  ///< Their velocity at the start.
    bool applied_ = false;
    Posture shown_;
    Posture wanted_;
    float duration_s_ = 1;
    float left_s_ = 0;
};

/// 1 at the start of a fade and 0 at the end, by the part of it that is `left`: level at both, and quickest
/// early, as a muscle is.
constexpr float fading(float left) {
    return left * left * left * (4 - 3 * left);
}

}  // namespace recess::view
