// Everyone is right-handed, so a ball on the strong side has a negative x.

#include "games/hoops/view/animation/acts.hpp"

namespace recess::hoops::with_ball {
namespace {

using skeleton::degrees;
using skeleton::left;
using skeleton::right;
using view::ArmShape;
using view::Touch;
namespace face = view::face;
namespace hand = view::hand;

constexpr Touch at_side{.where = {1, 0, -0.3F}, .fingers = {0, 0.45F, 1}, .elbow = {1, -0.6F, -0.4F}};

}  // namespace

/// Hands and body give with the ball.
void gather(Poser& poser) {
    const float given = smooth_ramp(0, 0.12F, poser.cue.age_s);
    poser.shift(Vec3{0, -0.03F, -0.07F} * given);
    poser.bend(degrees(-14, 6, 0) * given);
    poser.hold({poser.collar() + mix(Vec3{0, -0.08F, 0.56F}, Vec3{-0.14F, -0.24F, 0.34F}, given)}, at_side,
               at_side);
    poser.posture.face = face::keen;
}

void hold(Poser& poser) {
    poser.bend(degrees(-16, 2, 0));
    poser.hold({poser.collar() + Vec3{-0.15F, -0.1F, 0.38F}}, at_side, at_side);
    poser.posture.face = face::keen;
}

void aim(Poser& poser) {
    constexpr Touch guiding{.where = {1, 0, -0.15F}, .fingers = {0, 0.8F, 0.8F}, .elbow = {0.7F, -1, 0}};
    constexpr Touch behind{
        .where = {0.6F, 0.05F, -0.8F}, .fingers = {0, 1, 0.3F}, .elbow = {0.7F, -1, -0.3F}};
    poser.bend(degrees(-10, 0, 0));
    poser.hold({poser.collar() + Vec3{-0.16F, 0.02F, 0.42F}}, guiding, behind);
    poser.posture.face = face::intent;
}

/// The ball goes up over the head, where it breaks the outline from any side, and draws back as power
/// builds.
void charge(Poser& poser) {
    constexpr Touch guiding{.where = {1, -0.3F, 0}, .fingers = {-0.2F, 1, 0}, .elbow = {1, -0.5F, 0.2F}};
    constexpr Touch beneath{
        .where = {0.6F, -0.5F, -0.6F}, .fingers = {-0.3F, 0.8F, -0.6F}, .elbow = {1, -0.6F, 0.4F}};
    const float drawn = smooth_ramp(0, 0.8F, poser.cue.progress);
    poser.shift(Vec3{0, -0.09F * poser.stillness(), 0.04F} * drawn);
    poser.bend(degrees(0, -4 - 8 * drawn, 0));
    poser.hold({poser.collar() + mix(Vec3{-0.05F, 0.66F, 0.28F}, Vec3{-0.06F, 0.71F, 0.08F}, drawn)}, guiding,
               beneath);
    poser.posture.face = face::intent;
}

/// The arm shoots up, the wrist snaps and rebounds, and the hand hangs there while the other falls away.
void shoot(Poser& poser) {
    constexpr ArmShape extended{{0.3F, 1, 0.42F}, {0.2F, 1, 0.48F}, {0, -0.3F, 1}, radians(-50)};
    constexpr ArmShape gooseneck{{0.4F, 1, 0.6F}, {0.3F, 1, 0.66F}, {0, -0.5F, 1}, radians(80)};
    constexpr ArmShape guiding{{0.6F, 0.7F, 0.8F}, {0.15F, 1, 0.4F}, {-1, 0, 0.2F}};
    constexpr ArmShape falling_away{{0.9F, -0.6F, 0.1F}, {0.7F, -0.15F, 0.7F}, {-0.3F, -1, 0}, radians(15)};
    const float age_s = poser.cue.age_s;
    const float flick = smooth_ramp(0.03F, 0.14F, age_s);
    const float admiring = smooth_ramp(0.08F, 0.5F, age_s);
    // Someone who shoots from the floor springs up off the knees.
    poser.shift(Vec3{0, 0.05F * poser.stillness() * (1 - admiring), 0.04F} * flick);
    poser.bend(mix(degrees(8, -5, -6), degrees(18, -11, -11), admiring));
    poser.nod(degrees(0, 0, -6 * admiring));
    ArmShape shooting = view::blend(extended, gooseneck, flick);
    shooting.flex -= radians(16) * flick * std::exp(-6 * age_s) * poser.wave(5);
    poser.arm(right, shooting, view::blend(hand::splayed, hand::drooping, flick));
    poser.stretch(right, 0.04F);
    poser.arm(left, view::blend(guiding, falling_away, admiring),
              view::blend(hand::splayed, hand::relaxed, admiring));
    poser.posture.face = face::hopeful;
}

/// The weight goes onto the back foot, and the ball back to the ribs.
void wind_up(Poser& poser) {
    const float drawn = smooth_ramp(-0.2F, 0.9F, poser.cue.progress);
    poser.shift(Vec3{-0.03F, 0, -0.11F} * drawn);
    poser.bend(degrees(-34, -9, 4) * drawn);
    const skeleton::Quat turn = skeleton::about(up, radians(-38) * drawn);
    poser.hold({poser.collar() + turn * Vec3{0, -0.1F, 0.44F - 0.1F * drawn}, turn}, at_side, at_side);
    poser.posture.face = view::blend(face::keen, face::intent, drawn);
}

/// The weight goes through onto the front foot. The arms snap straight, thumbs down, and fly apart.
void pass(Poser& poser) {
    constexpr ArmShape thrust{{0.05F, 0.35F, 1}, {-0.15F, 0.45F, 1}, {-0.6F, -0.6F, 0}, radians(-30)};
    constexpr ArmShape turned_out{{0.5F, 0.2F, 1}, {0.4F, 0.7F, 1}, {0.6F, -0.9F, 0}, radians(40)};
    const float spent = smooth_ramp(0.05F, 0.3F, poser.cue.age_s);
    poser.shift({0, 0, 0.13F - 0.04F * spent});
    poser.bend(degrees(6, 22 - 8 * spent, 0));
    poser.arms(view::blend(thrust, turned_out, spent), hand::splayed);
    poser.posture.face = face::hopeful;
}

}  // namespace recess::hoops::with_ball
