// From inside the head, hands are composed in the picture rather than on the body: further out than real arms
// go, so that they are small and keep clear of the middle. The shoulders follow them, out of sight.

#include "games/hoops/view/animation/acts.hpp"

namespace recess::hoops::first_person {
namespace {

using skeleton::left;
using skeleton::Placement;
using skeleton::right;
using skeleton::Side;
using view::Touch;
namespace hand = view::hand;

/// A hand in the camera's frame.
struct Shown {
    Vec3 wrist{};
    Vec3 fingers{};
    Vec3 palm{};
};

Shown blend(const Shown& from, const Shown& to, float t) {
    return {mix(from.wrist, to.wrist, t), mix(from.fingers, to.fingers, t), mix(from.palm, to.palm, t)};
}

/// `spot` is (outward on `side`, up, ahead). It keeps its place in the picture whatever the field of view.
Placement in_picture(const Poser& poser, Side side, const Vec3& spot) {
    const OwnEyes& viewpoint = *poser.viewpoint;
    // Held things lag the stride a little, which is all the bob that the picture has.
    const view::Gait& gait = poser.body.gait();
    const Vec3 sway = Vec3{0.008F * gait.scissor(), 0.005F * gait.bounce(), 0} * poser.body.footing() *
                      poser.body.pace() * viewpoint.bob;
    // A narrow view would enlarge the hands, so there they go further off.
    const Vec3 scale = Vec3{viewpoint.width, viewpoint.width, 1} / std::min(viewpoint.width, 1.0F);
    return viewpoint.frame * Placement{view::mirrored(side, spot) * scale + sway};
}

void show(Poser& poser, Side side, const Shown& shown, const gfx::HandShape& shape) {
    const Placement wrist = in_picture(poser, side, shown.wrist);
    const auto in_figure = [&](const Vec3& v) {
        return wrist.rotation * direction_of(view::mirrored(side, v));
    };
    poser.posture.stance.arms[side] = {wrist.position, in_figure({0.6F, -1, 0}),
                                       skeleton::facing(in_figure(shown.fingers), in_figure(shown.palm))};
    poser.posture.hands[side] = shape;
}

void show_both(Poser& poser, const Shown& shown, const gfx::HandShape& shape) {
    show(poser, left, shown, shape);
    show(poser, right, shown, shape);
}

/// For hands that have nothing to do in the picture, and only say what the body is up to. They come in by
/// `amount`, and keep away from a player who looks at the sky or the floor.
void glimpse(Poser& poser, Side side, const Shown& shown, const gfx::HandShape& shape, float amount) {
    const float pitch = poser.viewpoint->pitch;
    const float level =
        smooth_ramp(radians(-50), radians(-20), pitch) * smooth_ramp(radians(55), radians(20), pitch);
    skeleton::Limb& arm = poser.posture.stance.arms[side];
    const skeleton::Limb own = arm;
    show(poser, side, shown, view::blend(poser.posture.hands[side], shape, amount * level));
    arm = shifted(own, own, arm, amount * level);
}

constexpr Touch from_behind{
    .where = {0.85F, 0.1F, -0.55F}, .fingers = {0, 0.9F, 0.6F}, .elbow = {0.6F, -1, 0}};
/// Of a dunker's extra height: it brings the eye about level with the ring, which then stays in the picture.
constexpr float leap_share = 0.4F;
constexpr Shown raised{{0.54F, -0.14F, 0.88F}, {-0.1F, 1, 0.3F}, {-0.15F, -0.2F, 1}};

}  // namespace

void make_room(Poser& poser) {
    const float amount = downward(poser.viewpoint->pitch);
    skeleton::Stance& stance = poser.posture.stance;
    stance.pelvis.z -= 0.17F * amount;
    stance.hips.bow -= radians(14) * amount;
    stance.chest.bow -= radians(22) * amount;
}

/// At a run, each fist in turn swings up into a corner.
void run(Poser& poser) {
    const float amount = smooth_ramp(0.3F, 1, poser.body.pace()) * poser.viewpoint->bob;
    for (const Side side : {left, right}) {
        constexpr Shown back{{0.42F, -0.68F, 0.4F}, {-0.1F, 0.1F, 1}, {-1, -0.3F, 0}};
        constexpr Shown forth{{0.36F, -0.42F, 0.8F}, {-0.4F, 0.8F, 0.7F}, {-1, -0.4F, -0.1F}};
        const float swing = 0.5F - 0.5F * poser.body.gait().scissor() * skeleton::x_sign(side);
        glimpse(poser, side, blend(back, forth, swing), hand::fist, amount);
    }
}

void guard(Poser& poser) {
    for (const Side side : {left, right}) {
        const float feint = 0.02F * poser.wave(1.5F) * skeleton::x_sign(side) * poser.viewpoint->bob;
        glimpse(poser, side, {{0.68F, -0.56F + feint, 0.92F}, {0.2F, 0.8F, 0.6F}, {-0.3F, -0.5F, 0.8F}},
                hand::splayed, 1);
    }
}

/// The hands float up as the body falls.
void leap(Poser& poser) {
    const float falling = smooth_ramp(4, -4, poser.body.climb());
    for (const Side side : {left, right}) {
        glimpse(poser, side, {{0.6F, -0.52F + 0.14F * falling, 0.85F}, {0.2F, 0.4F, 1}, {-0.2F, -1, 0.4F}},
                view::blend(hand::relaxed, hand::splayed, falling), poser.viewpoint->bob);
    }
}

void applaud(Poser& poser) {
    const float gap = 0.04F + 0.13F * std::abs(poser.wave(1.6F));
    for (const Side side : {left, right}) {
        // The hands meet on a slant, since edge on they would be two sticks.
        const Vec3 outward{0.7F, 0, 0.7F * skeleton::x_sign(side)};
        glimpse(poser, side,
                {Vec3{0, -0.46F, 0.9F} + outward * gap, up + outward * (2 * gap - 0.1F), -outward},
                view::blend(hand::splayed, hand::relaxed, 0.5F), 1);
    }
}

/// Looking ahead, the ball is bounced high and far enough out to rise into the picture. Looking down brings
/// it in beside the feet.
void dribble(Poser& poser) {
    const OwnEyes& viewpoint = *poser.viewpoint;
    const Vec3 ahead{-0.5F, -0.42F, 1.3F};
    const Vec3 beside{-0.38F, -0.8F, 0.22F};
    const Vec3 top = mix(ahead, beside, smooth_ramp(radians(10), radians(-80), viewpoint.pitch));
    with_ball::bounce_from(poser, viewpoint.frame.position + top);
}

void gather(Poser& poser) {
    const float given = smooth_ramp(0, 0.12F, poser.cue.age_s);
    poser.hold(in_picture(poser, right, mix(Vec3{0.02F, -0.32F, 1.02F}, Vec3{0.14F, -0.42F, 0.92F}, given)),
               from_behind, from_behind);
}

void hold(Poser& poser) {
    poser.hold(in_picture(poser, right, {0.42F, -0.43F, 1.04F}), from_behind, from_behind);
}

/// Low and to the right, clear of the hoop. It is drawn back and up a little as power builds.
void aim(Poser& poser) {
    constexpr Touch guiding{
        .where = {0.95F, -0.15F, -0.12F}, .fingers = {-0.1F, 1, 0.4F}, .elbow = {0.2F, -1, 0}};
    constexpr Touch shooting{
        .where = {0.52F, -0.32F, -0.8F}, .fingers = {-0.1F, 1, 0}, .elbow = {0.5F, -1, 0}};
    const float drawn = smooth_ramp(0, 1, poser.cue.progress);
    const Vec3 spot = mix(Vec3{0.46F, -0.43F, 1.18F}, Vec3{0.46F, -0.33F, 1.08F}, drawn);
    poser.hold(in_picture(poser, right, spot), guiding, shooting);
}

/// The hand chases the ball up the side of the picture, and hangs there with the wrist bent.
void shoot(Poser& poser) {
    constexpr Shown pushing{{0.5F, -0.1F, 0.98F}, {-0.1F, 1, -0.1F}, {-0.2F, 0.1F, 1}};
    constexpr Shown flicked{{0.5F, -0.04F, 1.04F}, {-0.75F, 0.1F, 0.6F}, {0.3F, -0.8F, 0.55F}};
    constexpr Shown guiding{{-0.16F, -0.52F, 0.96F}, {-0.2F, 1, 0.5F}, {-0.6F, -0.2F, 0.8F}};
    constexpr Shown lowered{{0.1F, -0.7F, 0.7F}, {-0.1F, 0.6F, 0.8F}, {-0.6F, -0.6F, 0.4F}};
    const float age_s = poser.cue.age_s;
    const float flick = smooth_ramp(0.04F, 0.2F, age_s);
    Shown shooting = blend(pushing, flicked, flick);
    shooting.wrist += Vec3{0.06F, -0.3F, -0.04F} * smooth_ramp(0.35F, 1, age_s);
    show(poser, right, shooting, view::blend(hand::splayed, hand::drooping, flick));
    show(poser, left, blend(guiding, lowered, smooth_ramp(0.05F, 0.5F, age_s)), hand::splayed);
}

void wind_up(Poser& poser) {
    const float drawn = smooth_ramp(0, 1, poser.cue.progress);
    const Vec3 spot = mix(Vec3{0.1F, -0.44F, 1.1F}, Vec3{0.2F, -0.44F, 0.96F}, drawn);
    poser.hold(in_picture(poser, right, spot), from_behind, from_behind);
}

void pass(Poser& poser) {
    constexpr Shown thrust{{0.2F, -0.36F, 1}, {-0.1F, 0.8F, 0.7F}, {-0.6F, -0.4F, 0.6F}};
    constexpr Shown turned_out{{0.3F, -0.38F, 1}, {0.4F, 0.45F, 1}, {0.5F, -1, 0}};
    show_both(poser, blend(thrust, turned_out, smooth_ramp(0.03F, 0.2F, poser.cue.age_s)), hand::splayed);
}

void dunk(Poser& poser) {
    constexpr Touch palming{.where = {0.55F, -0.1F, -1}, .fingers = {-0.2F, 1, 0}, .elbow = {0.8F, -1, 0}};
    Placement ball = in_picture(poser, right, {0.56F, 0.12F, 0.92F});
    poser.posture.leap *= leap_share;
    ball.position = mix(ball.position, with_ball::dunk_spot(poser), with_ball::dunk_whip(poser.cue.progress));
    poser.posture.prop = ball.position;
    poser.touch(right, ball, palming);
    show(poser, left, {{0.52F, -0.38F, 0.76F}, {0.1F, 0.6F, 0.8F}, {-0.2F, -0.8F, 0.5F}}, hand::splayed);
}

void slam(Poser& poser) {
    constexpr Shown on_the_ring{{0.22F, 0.02F, 0.6F}, {-0.2F, 0.3F, 1}, {0, -1, 0.3F}};
    constexpr Shown through{{0.24F, -0.26F, 0.66F}, {-0.3F, 0, 1}, {0, -1, 0}};
    const float spent = smooth_ramp(0, 0.35F, poser.cue.age_s);
    poser.posture.leap *= leap_share;
    show(poser, right, blend(on_the_ring, through, spent), view::blend(hand::drooping, hand::fist, spent));
}

void dash(Poser& poser) {
    show(poser, left, {{0.16F, -0.25F, 0.56F}, {-0.8F, 0.3F, 0.6F}, {-0.2F, -1, 0}}, hand::fist);
}

void block(Poser& poser) {
    show_both(poser, raised, hand::splayed);
}

void swat(Poser& poser) {
    constexpr Shown through{{0.08F, -0.3F, 0.72F}, {-0.5F, 0, 1}, {0, -1, 0}};
    show(poser, right, blend(raised, through, smooth_ramp(0, 0.2F, poser.cue.age_s)), hand::splayed);
}

void reach(Poser& poser) {
    constexpr Shown ready{{0.33F, -0.42F, 0.82F}, {-0.15F, 0.75F, 0.65F}, {-0.3F, -0.6F, 0.7F}};
    poser.posture.prop = in_picture(poser, right, {0, -0.32F, 1.02F}).position;
    show_both(poser, ready, view::blend(hand::splayed, hand::cupped, 0.6F));
}

void call(Poser& poser) {
    const float wag = poser.wave(2.8F);
    show(poser, left, {{0.5F + 0.025F * wag, -0.16F, 0.76F}, {0.3F * wag, 1, 0.3F}, {-0.2F, -0.2F, 1}},
         hand::splayed);
}

/// The hands fly up, and the feet stay low and together, or they would fill the picture.
void down(Poser& poser) {
    constexpr Shown flung{{0.52F, -0.16F, 0.7F}, {0.4F, 1, 0.3F}, {-0.2F, -0.2F, 1}};
    constexpr Shown dropped{{0.6F, -0.6F, 0.45F}, {0.6F, 0.2F, 0.8F}, {0, -1, 0.2F}};
    skeleton::Stance& stance = poser.posture.stance;
    for (skeleton::Limb& leg : stance.legs) {
        const float excess = std::max(leg.end.y - 0.15F, 0.0F);
        leg.end += Vec3{-0.3F * leg.end.x, -0.55F * excess, 0.45F * excess};
    }
    // The camera drops straight down, so the body falls out from under it.
    poser.posture.leap = -flat(trunk_joint(poser.rig, stance, skeleton::head));
    const float progress = poser.cue.progress;
    const std::array propping = stance.arms;
    show_both(poser, blend(flung, dropped, smooth_ramp(0.12F, 0.45F, progress)), hand::splayed);
    for (const Side side : {left, right}) {
        stance.arms[side] =
            shifted(stance.arms[side], stance.arms[side], propping[side], smooth_ramp(0.35F, 0.6F, progress));
    }
}

void triumph(Poser& poser) {
    const float pump = smooth_ramp(0, 1, std::abs(poser.wave(1.05F)));
    show_both(poser, {{0.42F, -0.26F + 0.12F * pump, 0.68F}, {-0.1F, 1, 0.2F}, {-1, 0, -0.2F}}, hand::fist);
}

skeleton::Shoulders shoulders(const skeleton::Rig& rig, const skeleton::Stance& stance,
                              const OwnEyes& viewpoint) {
    constexpr float arm_length = skeleton::upper_arm_length + skeleton::forearm_length;
    constexpr Vec3 way{0.22F, -0.42F, 1.05F};
    skeleton::Shoulders shoulders{.give = arm_length};
    for (const Side side : {left, right}) {
        const Vec3 shoulder = trunk_joint(rig, stance, on_side(skeleton::left_upper_arm, side));
        const float shortfall = std::max(length(stance.arms[side].end - shoulder) - 0.9F * arm_length, 0.0F);
        const float across = std::min(stance.arms[side].end.x * skeleton::x_sign(side), 0.0F);
        shoulders.shift[side] =
            viewpoint.frame.rotation * view::mirrored(side, way + Vec3{2 * across, 0, 0}) * shortfall;
    }
    return shoulders;
}

}  // namespace recess::hoops::first_person
