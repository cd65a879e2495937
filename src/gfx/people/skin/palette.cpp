#include "gfx/people/skin/palette.hpp"

#include "gfx/people/skin/fingers.hpp"
#include "skeleton/rotation.hpp"

namespace recess::gfx::people {
namespace {

using skeleton::Placement;
using skeleton::Quat;
using skeleton::Side;

Quat splay_of(Side side) {
    return skeleton::about({0, 0, 1}, leg_splay * x_sign(side));
}

/// A turn taken apart: a twist about a limb, and then a swing of the limb that does not twist it.
struct SwingTwist {
    Quat swing{};
    Vec3 axis{};
    float twist = 0;

    SwingTwist(const Quat& turn, const Vec3& limb) : axis(limb) {
        twist = wrap_angle(2 * arctangent(dot(Vec3(turn.x, turn.y, turn.z), limb), turn.w));
        swing = turn * skeleton::about(limb, -twist);
    }

    Quat part(float of_swing, float of_twist) const {
        return skeleton::blend(skeleton::no_rotation, swing, of_swing) *
               skeleton::about(axis, twist * of_twist);
    }
};

/// A bone from one joint to the next, as modelled and as posed.
struct Span {
    Vec3 modelled_start{};
    Vec3 modelled_end{};
    Vec3 start{};
    Vec3 end{};
};

class PaletteMaker {
public:
    PaletteMaker(const skeleton::Rig& rig, const Figure& figure)
        : rig_(rig), figure_(figure), pose_(figure.pose) {}

    Palette make() && {
        place_trunk();
        for (const Side side : {skeleton::left, skeleton::right}) {
            place_upper_arm(side);
            place_forearm(side);
            place_fingers(side);
            place_leg(side);
        }
        return palette_;
    }

private:
    void place(joint::Id id, const Vec3& pivot, const Vec3& position, const glm::mat3& matrix) {
        const Vec3 offset = position - matrix * pivot;
        for (int row = 0; row < 3; ++row) {
            palette_.rows[3 * id + row] = {matrix[0][row], matrix[1][row], matrix[2][row], offset[row]};
        }
    }

    void place(joint::Id id, const Vec3& pivot, const Vec3& position, const Quat& rotation) {
        place(id, pivot, position, glm::mat3_cast(rotation));
    }

    void follow(joint::Id id, skeleton::Bone bone) {
        place(id, rig_.joints[bone], pose_[bone].position, pose_[bone].rotation);
    }

    /// Turned by `rotation`, and drawn out in proportion along its length until its end is where it should
    /// be.
    void stretch(joint::Id id, const Span& span, const Quat& rotation) {
        const Vec3 bone = span.modelled_end - span.modelled_start;
        const Vec3 shortfall = span.end - span.start - rotation * bone;
        place(id, span.modelled_start, span.start,
              glm::mat3_cast(rotation) + glm::outerProduct(shortfall, bone / dot(bone, bone)));
    }

    Span span_of(skeleton::Bone bone) const {
        return {rig_.joints[bone], rig_.joints[bone + 1], pose_[bone].position, pose_[bone + 1].position};
    }

    void place_trunk() {
        follow(joint::pelvis, skeleton::pelvis);
        follow(joint::spine, skeleton::spine);
        follow(joint::chest, skeleton::chest);
        follow(joint::head, skeleton::head);
        const Placement& head = pose_[skeleton::head];
        const Vec3& pivot = rig_.joints[skeleton::head];
        place(joint::neck, pivot, head.position,
              skeleton::blend(pose_[skeleton::chest].rotation, head.rotation, 0.5F));
        place(joint::hair_tips, pivot, head.position + figure_.hair_sway, head.rotation);
    }

    void place_upper_arm(Side side) {
        const skeleton::Bone bone = on_side(skeleton::left_upper_arm, side);
        const Quat& chest = pose_[skeleton::chest].rotation;
        const SwingTwist turn(glm::conjugate(chest) * pose_[bone].rotation, bind_arm_direction(side));
        const Span span = span_of(bone);
        const Vec3 at_rest = palette_.move(joint::chest, span.modelled_start);
        place(on(side, joint::collar), span.modelled_start, mix(at_rest, span.start, 0.7F), chest);
        place(on(side, joint::shoulder), span.modelled_start, span.start, chest * turn.part(0.5F, 0.1F));
        stretch(on(side, joint::deltoid), span, chest * turn.part(1, 0.4F));
        stretch(on(side, joint::upper_arm), span, pose_[bone].rotation);
    }

    void place_forearm(Side side) {
        const skeleton::Bone bone = on_side(skeleton::left_forearm, side);
        const skeleton::Bone hand = on_side(skeleton::left_hand, side);
        const Quat& forearm = pose_[bone].rotation;
        const SwingTwist turn(glm::conjugate(forearm) * pose_[hand].rotation, bind_arm_direction(side));
        const Span span = span_of(bone);
        place(on(side, joint::elbow), span.modelled_start, span.start,
              skeleton::blend(pose_[bone - 1].rotation, forearm, 0.5F));
        stretch(on(side, joint::forearm), span, forearm);
        place(on(side, joint::wrist), span.modelled_end, span.end, forearm * turn.part(0.12F, 1));
        follow(on(side, joint::hand), hand);
    }

    void place_fingers(Side side) {
        const HandSpace space(rig_, side);
        for (int finger = 0; finger < finger_count; ++finger) {
            const auto turns = finger_turns(finger, figure_.hands[side]);
            Quat rotation = pose_[on_side(skeleton::left_hand, side)].rotation;
            joint::Id parent = on(side, joint::hand);
            for (int i = 0; i < phalanx_count; ++i) {
                const joint::Id id = on(side, joint::phalanx(finger, i));
                const Vec3 knuckle = space.to_body(fingers()[finger].points[i]);
                rotation = rotation * space.to_body(turns[i]);
                place(id, knuckle, palette_.move(parent, knuckle), rotation);
                parent = id;
            }
        }
    }

    void place_leg(Side side) {
        const Span thigh = span_of(on_side(skeleton::left_thigh, side));
        const Span shin = span_of(on_side(skeleton::left_shin, side));
        const Quat unsplay = glm::conjugate(splay_of(side));
        const Quat thigh_turn = pose_[on_side(skeleton::left_thigh, side)].rotation * unsplay;
        const Quat shin_turn = pose_[on_side(skeleton::left_shin, side)].rotation * unsplay;
        place(on(side, joint::hip), thigh.modelled_start, thigh.start,
              skeleton::blend(pose_[skeleton::pelvis].rotation, thigh_turn, 0.5F));
        stretch(on(side, joint::thigh), thigh, thigh_turn);
        place(on(side, joint::knee), shin.modelled_start, shin.start,
              skeleton::blend(thigh_turn, shin_turn, 0.5F));
        stretch(on(side, joint::shin), shin, shin_turn);
        follow(on(side, joint::foot), on_side(skeleton::left_foot, side));
    }

    const skeleton::Rig& rig_;
    const Figure& figure_;
    const skeleton::Pose& pose_;
    Palette palette_;
};

}  // namespace

skeleton::Rig modelling_rig(const skeleton::Proportions& proportions) {
    skeleton::Rig rig = make_rig(proportions);
    for (const Side side : {skeleton::left, skeleton::right}) {
        const Vec3 hip = rig.joints[on_side(skeleton::left_thigh, side)];
        for (const skeleton::Bone bone : {skeleton::left_shin, skeleton::left_foot}) {
            Vec3& point = rig.joints[on_side(bone, side)];
            point = hip + splay_of(side) * (point - hip);
        }
    }
    return rig;
}

Vec3 Palette::move(joint::Id joint, const Vec3& point) const {
    const glm::vec4 p(point, 1);
    return {dot(rows[3 * joint], p), dot(rows[3 * joint + 1], p), dot(rows[3 * joint + 2], p)};
}

Vec3 Palette::move(const Influences& influences, const Vec3& point) const {
    Vec3 sum{};
    for (std::size_t i = 0; i < influences.joints.size() && influences.weights[i] > 0; ++i) {
        sum += move(static_cast<joint::Id>(influences.joints[i]), point) *
               static_cast<float>(influences.weights[i]);
    }
    return sum * (1.0F / 255);
}

Palette make_palette(const skeleton::Rig& rig, const Figure& figure) {
    return PaletteMaker(rig, figure).make();
}

void retract_neck(const skeleton::Rig& rig, Palette& palette) {
    constexpr float kept_height = 0.08F;
    const float collar_height = rig.joints[skeleton::head].y - 0.035F;
    for (int row = 0; row < 3; ++row) {
        glm::vec4 flattened = palette.rows[3 * joint::chest + row];
        flattened.w += flattened.y * collar_height * (1 - kept_height);
        flattened.y *= kept_height;
        palette.rows[3 * joint::neck + row] = palette.rows[3 * joint::head + row] = flattened;
    }
}

}  // namespace recess::gfx::people
