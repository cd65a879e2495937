#include "view/crowd/gestures.hpp"

#include "gfx/scenery/furniture.hpp"
#include "view/animation/posture.hpp"

namespace recess::view {
namespace {

/// One reaction, with the arms as they are at each end of a beat.
struct Gesture {
    ArmShape off_beat;
    ArmShape on_beat;
    gfx::HandShape hands;
    gfx::Face face;
    float bow = 0;   ///< Degrees, of the chest.
    float nod = 0;   ///< Degrees down, of the head.
    float sway = 0;  ///< Degrees to each side.
};

constexpr ArmShape hands_on_knees{{0.25F, -1, 0.3F}, {-0.2F, -0.45F, 1}, {0, -1, -0.3F}};
constexpr ArmShape arms_akimbo{{0.75F, -0.8F, -0.2F}, {-0.5F, -0.8F, 0.3F}, {-1, 0, 0}, -0.4F};

Gesture gesture_of(Reaction reaction, bool seated) {
    switch (reaction) {
        case Reaction::hope:
            return {{{0.3F, -0.9F, 0.4F}, {-0.3F, 0.8F, 0.5F}, {-0.6F, 0, -1}},
                    {{0.3F, -0.8F, 0.5F}, {-0.3F, 0.9F, 0.4F}, {-0.6F, 0, -1}},
                    hand::fist,
                    face::hopeful,
                    12,
                    -16};
        case Reaction::clap:
            return {{{0.35F, -0.85F, 0.4F}, {0.15F, 0.5F, 0.8F}, {-1, 0, 0}},
                    {{0.15F, -0.85F, 0.5F}, {-0.7F, 0.45F, 0.55F}, {-1, 0, -0.6F}, -0.5F},
                    hand::splayed,
                    face::delighted,
                    3,
                    -3,
                    2};
        case Reaction::cheer:
            return {{{0.9F, 0.15F, 0.25F}, {0.1F, 1, 0.15F}, {-0.3F, 0, 1}},
                    {{0.6F, 0.9F, 0.15F}, {0.35F, 1, 0.05F}, {-0.3F, 0, 1}},
                    hand::fist,
                    face::laughing,
                    -5,
                    -10,
                    3};
        case Reaction::groan: {
            constexpr ArmShape clutching{{0.85F, 0.35F, 0.4F}, {-0.5F, 0.85F, -0.2F}, {-1, -0.4F, 0}};
            return {clutching, clutching, hand::cupped, face::glum, 6, 6, 7};
        }
        case Reaction::watch: break;
    }
    const ArmShape& resting = seated ? hands_on_knees : arms_akimbo;
    return {resting, resting, hand::relaxed, face::easy, seated ? 8.0F : 0.0F, 0, 1.5F};
}

/// Someone who is seated jumps up to cheer.
Posture onlooker_posture(Reaction reaction, bool seated, const Mood& mood, const skeleton::Rig& rig) {
    using namespace skeleton;
    constexpr float feet_ahead_m = 0.36F;
    constexpr float hips_over_seat_m = 0.13F;
    const Gesture gesture = gesture_of(reaction, seated);
    const float ahead = seated ? feet_ahead_m : 0;
    const bool sitting = seated && reaction != Reaction::cheer;
    const float sway = gesture.sway * (2 * mood.beat - 1);

    Posture posture{.hands = {gesture.hands, gesture.hands}, .face = gesture.face};
    Stance& stance = posture.stance;
    stance.pelvis = sitting ? up * (gfx::seat_height_m + hips_over_seat_m - rig.joints[pelvis].y)
                            : Vec3(0, -0.025F, ahead);
    stance.chest = degrees(0, gesture.bow, sway) + Tilt{.turn = 0.25F * mood.look};
    stance.head = degrees(0, gesture.nod, 1.5F * sway) + Tilt{.turn = 0.8F * mood.look};
    for (const Side side : {left, right}) {
        stance.legs[side] = {mirrored(side, {0.15F, ankle_height, ahead}), mirrored(side, {0.2F, 0.4F, 1})};
        shape_arm(rig, stance, side, blend(gesture.off_beat, gesture.on_beat, mood.beat));
    }
    return posture;
}

}  // namespace

gfx::Figure figure_of(const Onlooker& onlooker, const Mood& mood, const skeleton::Rig& rig) {
    const Posture from = onlooker_posture(mood.before, onlooker.seated, mood, rig);
    const Posture to = onlooker_posture(mood.reaction, onlooker.seated, mood, rig);
    const float eased = smooth_ramp(0, 1, mood.settled);
    const skeleton::Placement root{onlooker.position + up * mood.hop_m, skeleton::about(up, onlooker.yaw)};
    const gfx::HandShape hands = blend(from.hands[0], to.hands[0], eased);
    return {.pose = skeleton::solve(rig, skeleton::blend(from.stance, to.stance, eased), root),
            .hands = {hands, hands},
            .face = blend(from.face, to.face, eased)};
}

}  // namespace recess::view
