#include "view/animation/emotes.hpp"

#include "view/animation/idle.hpp"

namespace recess::view {
namespace {

using arm::akimbo;
using skeleton::degrees;
using skeleton::left;
using skeleton::right;
using skeleton::Side;

constexpr ArmShape victory{{0.7F, 1, 0.1F}, {0.35F, 1, 0.1F}, {-0.4F, 0, 1}};
constexpr ArmShape flexed{{1, 0.05F, 0.15F}, {0.05F, 1, 0.2F}, {-1, 0, 0.3F}, radians(25)};

/// From 0 to 1 and back once a beat, with a hard hit at 0 and a long hang at 1, as a ball bounces.
float bouncing(const Poser& poser, float beats_per_s) {
    return std::abs(poser.wave(beats_per_s / 2));
}

/// From −1 to 1 and back, snapping across and holding at each end.
float snapping(const Poser& poser, float hertz) {
    return std::tanh(2.2F * poser.wave(hertz)) / std::tanh(2.2F);
}

void wave_hello(Poser& poser) {
    const float wag = poser.wave(2.6F);
    const float trailing = std::sin(2 * pi * 2.6F * (poser.age_s - 0.05F));
    poser.shift(Vec3{-0.03F, 0, 0});
    poser.bend(degrees(0, -4, 7 + 1.5F * wag));
    poser.nod(degrees(0, 0, 6));
    poser.arm(left, {{0.8F + 0.12F * wag, 1, 0.15F}, {0.35F + 0.5F * trailing, 1, 0.1F}, {0, 0, 1}},
              hand::splayed);
    poser.loose_arm(right);
    poser.posture.face = face::delighted;
}

void clap(Poser& poser) {
    constexpr Touch palm_to_palm{.where = {1, 0, 0}, .fingers = {0, 1, 0.8F}, .elbow = {1, -1, 0}};
    const float apart = bouncing(poser, 3.2F);
    poser.bend(degrees(0, -3, 4 * poser.wave(0.8F)));
    poser.shift(up * (-0.03F * (1 - apart)));
    const skeleton::Placement between{poser.collar() + Vec3{0, -0.06F + 0.03F * apart, 0.38F}};
    for (const Side side : {left, right}) {
        poser.posture.stance.arms[side] = touching(between, 0.17F * apart, side, palm_to_palm);
        poser.posture.hands[side] = blend(hand::splayed, hand::relaxed, 0.5F);
    }
    poser.posture.face = face::delighted;
}

void jump_for_joy(Poser& poser) {
    constexpr ArmShape gathered{{0.7F, -0.7F, 0.1F}, {0.3F, 0.8F, 0.7F}, {-1, 0, -0.2F}};
    const float beat = bouncing(poser, 1.7F);
    const float stretch = smooth_ramp(0.15F, 0.9F, beat);
    const float flight = poser.from_inside ? 0 : poser.stillness() * ramp(0.5F, 1, beat);
    poser.bend(degrees(0, mix(14.0F, -12.0F, stretch), 0));
    poser.shift(up * (-0.17F * poser.stillness() * smooth_ramp(0.62F, 0, beat)));
    poser.nod(degrees(0, -14 * stretch, 0));
    poser.posture.leap.y = 0.3F * flight;
    for (const Side side : {left, right}) {
        skeleton::Limb& leg = poser.posture.stance.legs[side];
        leg.end += mirrored(side, {0.03F, 0.16F, -0.16F}) * square(flight);
        leg.rotation *= skeleton::about({1, 0, 0}, radians(50) * square(flight));
    }
    poser.arms(blend(gathered, victory, stretch), hand::fist);
    poser.posture.face = face::laughing;
}

void number_one(Poser& poser) {
    const float pump = smooth_ramp(0, 1, bouncing(poser, 2.1F));
    poser.shift({-0.05F * poser.stillness(), -0.06F * (1 - pump), 0});
    poser.bend(degrees(8, -8, -6 - 4 * pump));
    poser.nod(degrees(0, -12, -7));
    poser.arm(right, blend(flexed, victory, 0.55F + 0.45F * pump), hand::pointing);
    poser.arm_unless_running(left, akimbo, hand::fist);
    poser.posture.face = face::delighted;
}

/// Shows off each arm in turn, and admires it.
void flex(Poser& poser) {
    const float toward = snapping(poser, 0.7F);
    poser.shift(Vec3{0.07F * toward, -0.1F - 0.04F * std::abs(toward), 0} * poser.stillness());
    poser.bend(degrees(14 * toward, -6, 6 * toward));
    poser.nod(degrees(30 * toward, -4, 0));
    for (const Side side : {left, right}) {
        constexpr ArmShape opened{{1, 0.3F, 0.1F}, {0.9F, 0.8F, 0.1F}, {-0.6F, 0.6F, 0.3F}};
        poser.arm(side, blend(flexed, opened, ramp(0, -1, toward * skeleton::x_sign(side))), hand::fist);
    }
    poser.posture.face = face::smug;
}

/// A finger goes from the shoulder to the sky, while the hips swing the other way.
void disco(Poser& poser) {
    constexpr ArmShape across{{0.7F, -0.75F, 0.2F}, {0.1F, 0.9F, 0.6F}, {-1, 0, 0.2F}};
    constexpr ArmShape skyward{{0.9F, 1, 0.2F}, {0.75F, 1, 0.15F}, {0, -0.3F, 1}};
    const float swing = snapping(poser, 1.05F);
    poser.shift(Vec3{-0.09F * swing, -0.05F - 0.07F * (1 - std::abs(poser.wave(1.05F))), 0} *
                poser.stillness());
    poser.posture.stance.hips.lean -= radians(10) * swing * poser.stillness();
    poser.bend(degrees(6 - 14 * swing, 3 - 9 * swing, -5 * swing));
    poser.nod(degrees(-16 * swing, -10 * swing, 0));
    poser.arm(right, blend(across, skyward, (1 + swing) / 2), hand::pointing);
    poser.arm_unless_running(left, akimbo, hand::fist);
    poser.posture.face = face::delighted;
}

/// The fist rises slowly and is hauled down to the ribs.
void fist_pump(Poser& poser) {
    constexpr ArmShape raised{{0.75F, 0.55F, 0.6F}, {0.25F, 1, 0.3F}, {-0.5F, 0, -1}};
    constexpr ArmShape hauled{{0.6F, -0.9F, -0.15F}, {0.15F, 0.7F, 0.8F}, {-0.4F, 0.4F, -1}, radians(20)};
    constexpr ArmShape braced{{0.7F, -0.75F, -0.35F}, {0.4F, -0.4F, 0.8F}, {-1, 0.3F, 0}};
    const float cycle = glm::fract(poser.age_s * 1.45F);
    const float haul = smooth_ramp(0.4F, 0.58F, cycle) * smooth_ramp(1, 0.72F, cycle);
    poser.shift(Vec3{0, -0.17F, -0.05F} * (haul * poser.stillness()));
    poser.bend(mix(degrees(10, -9, -5), degrees(-16, 20, 9), haul));
    poser.arm(right, blend(raised, hauled, haul), hand::fist);
    poser.arm_unless_running(left, braced, hand::fist);
    poser.posture.face = blend(face::delighted, face::roaring, haul);
}

void aeroplane(Poser& poser) {
    const float bank = poser.wave(0.65F);
    const float trailing = std::sin(2 * pi * 0.65F * (poser.age_s - 0.15F));
    poser.shift(Vec3{-0.08F * bank, -0.08F, -0.05F} * poser.stillness());
    poser.bend(degrees(-14 * bank, 14, 22 * bank));
    poser.nod(degrees(0, -10, 14 * trailing));
    for (const Side side : {left, right}) {
        const float tip = 0.25F * (trailing - bank) * skeleton::x_sign(side);
        poser.arm(side, {{1, 0.1F, -0.1F}, {1, 0.2F + tip, 0}, {0, -1, 0.3F}, radians(-15)}, hand::splayed);
    }
    poser.posture.face = face::laughing;
}

/// A breath drawn, and let out in a sigh: from 0, down to −0.3 and then up to 1.
float sigh(const Poser& poser) {
    return 1.3F * smooth_ramp(0.3F, 0.8F, poser.age_s) - 0.3F * smooth_ramp(0, 0.25F, poser.age_s);
}

void slump(Poser& poser) {
    const float spent = sigh(poser);
    const float dangle = 0.1F * poser.wave(0.9F);
    poser.shift(Vec3{0, -0.05F, -0.04F} * spent);
    poser.bend(degrees(0, 32 * spent, 0));
    poser.nod(degrees(14 * poser.wave(0.9F), 34 * spent, 0));
    for (const Side side : {left, right}) {
        const float swing = 0.55F * spent + dangle * skeleton::x_sign(side);
        const ArmShape limp{{0.28F, -1, swing}, {0.1F, -1, swing + 0.2F}, {-0.6F, 0, -1}, radians(10)};
        poser.arm_unless_running(side, limp, hand::relaxed, 0.7F);
    }
    poser.posture.face = face::glum;
}

void hands_on_hips(Poser& poser) {
    poser.shift(Vec3{0.05F, 0, 0} * poser.stillness());
    poser.bend(degrees(0, 9 * sigh(poser), 5));
    poser.nod(degrees(20 * poser.wave(1.1F), 24 * sigh(poser), 0));
    for (const Side side : {left, right}) poser.arm_unless_running(side, akimbo, hand::fist, 0.7F);
    poser.posture.face = face::cross;
}

void hands_on_head(Poser& poser) {
    constexpr Touch clutching{.where = {1, 0.3F, 0}, .fingers = {-0.3F, 1, -0.3F}, .elbow = {1, -0.2F, 0.4F}};
    constexpr float head_radius = 0.19F;
    const float reel = poser.wave(0.55F);
    poser.bend(degrees(10 * reel, -9, 0));
    poser.nod(degrees(14 * reel, -16, 0));
    const skeleton::Stance& stance = poser.posture.stance;
    const skeleton::Placement neck{trunk_joint(poser.rig, stance, skeleton::head), rotation_of(stance.head)};
    for (const Side side : {left, right}) {
        poser.posture.stance.arms[side] =
            touching(neck * skeleton::Placement{{0, 0.21F, 0.02F}}, head_radius, side, clutching);
        poser.posture.hands[side] = hand::cupped;
    }
    poser.posture.face = blend(face::shocked, face::glum, smooth_ramp(0.5F, 1.3F, poser.age_s));
}

}  // namespace

void emote(Emote which, Poser& poser) {
    switch (which) {
        case Emote::none: return idle(poser);
        case Emote::wave: return wave_hello(poser);
        case Emote::clap: return clap(poser);
        case Emote::jump_for_joy: return jump_for_joy(poser);
        case Emote::number_one: return number_one(poser);
        case Emote::flex: return flex(poser);
        case Emote::disco: return disco(poser);
        case Emote::fist_pump: return fist_pump(poser);
        case Emote::aeroplane: return aeroplane(poser);
        case Emote::slump: return slump(poser);
        case Emote::hands_on_hips: return hands_on_hips(poser);
        case Emote::hands_on_head: return hands_on_head(poser);
    }
}

}  // namespace recess::view
