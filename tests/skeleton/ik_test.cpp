#include "skeleton/ik.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "core/random.hpp"
#include "skeleton/stance.hpp"

namespace recess::skeleton {
namespace {

Vec3 anywhere(Random& random, float reach) {
    return Vec3{random.spread(reach), random.spread(reach), random.spread(reach)};
}

TEST(Reach, MakesTheThreeFourFiveTriangle) {
    const Bend bend = reach({1, 1, 1}, {6, 1, 1}, {0, 9, 0}, 3, 4);
    EXPECT_NEAR(length(bend.middle - Vec3{2.8F, 3.4F, 1}), 0, 1e-5F);
    EXPECT_NEAR(length(bend.end - Vec3{6, 1, 1}), 0, 1e-5F);
}

TEST(Reach, ObeysTheLawOfCosinesInThePlaneOfItsPole) {
    Random random;
    for (int trial = 0; trial < 1000; ++trial) {
        const float inner = random.between(0.2F, 0.5F);
        const float outer = random.between(0.2F, 0.5F);
        const float span = random.between(std::abs(inner - outer) + 0.01F, inner + outer - 0.01F);
        const Vec3 root = anywhere(random, 2);
        const Vec3 along = direction_of(anywhere(random, 1));
        const Vec3 pole = anywhere(random, 1);
        const Bend bend = reach(root, root + along * span, pole, inner, outer);

        ASSERT_NEAR(length(bend.end - root - along * span), 0, 1e-5F);
        ASSERT_NEAR(length(bend.middle - root), inner, 1e-4F);
        ASSERT_NEAR(dot(root - bend.middle, bend.end - bend.middle),
                    (inner * inner + outer * outer - span * span) / 2, 1e-4F);
        ASSERT_NEAR(dot(bend.middle - root, cross(along, pole)), 0, 1e-4F);
        ASSERT_GT(dot(cross(along, bend.middle - root), cross(along, pole)), 0) << "on the pole's side";
    }
}

TEST(Reach, PointsStraightAtWhatIsTooFar) {
    const Bend bend = reach({}, {0, 0, 9}, up, 0.3F, 0.2F);
    EXPECT_NEAR(length(bend.middle - Vec3{0, 0, 0.3F}), 0, 1e-3F);
    EXPECT_NEAR(length(bend.end - Vec3{0, 0, 0.5F}), 0, 1e-5F);
}

TEST(Reach, KeepsItsBonesWithNoDirectionToGoBy) {
    for (const Vec3& target : {Vec3{}, up * 0.3F}) {
        for (const Vec3& pole : {Vec3{}, up}) {
            const Bend bend = reach({}, target, pole, 0.3F, 0.3F);
            EXPECT_NEAR(length(bend.middle), 0.3F, 1e-4F);
            EXPECT_NEAR(length(bend.end - bend.middle), 0.3F, 1e-4F);
            EXPECT_NEAR(length(bend.hinge), 1, 1e-4F);
        }
    }
}

TEST(Solve, TurnsEachLimbBoneOntoTheNextJointAndPutsTheEndsWhereAsked) {
    Random random;
    const Rig rig = make_rig({.shoulder_width = 1.3F, .hip_width = 1.2F, .leg_extra = -0.05F});
    for (int trial = 0; trial < 200; ++trial) {
        const auto tilt = [&] { return Tilt{random.spread(1), random.spread(1), random.spread(1)}; };
        Stance stance{.pelvis = anywhere(random, 0.3F), .hips = tilt(), .chest = tilt(), .head = tilt()};
        const auto limb_from = [&](Bone bone) {
            return Limb{trunk_joint(rig, stance, bone) + direction_of(anywhere(random, 1)) * 0.4F,
                        anywhere(random, 1)};
        };
        for (const Side side : {left, right}) {
            stance.arms[side] = limb_from(on_side(left_upper_arm, side));
            stance.legs[side] = limb_from(on_side(left_thigh, side));
        }
        const Placement root{anywhere(random, 5), about(up, random.spread(pi))};
        const Pose pose = solve(rig, stance, root);

        for (const Side side : {left, right}) {
            ASSERT_NEAR(length(pose[on_side(left_hand, side)].position - root * stance.arms[side].end), 0,
                        1e-4F);
            ASSERT_NEAR(length(pose[on_side(left_foot, side)].position - root * stance.legs[side].end), 0,
                        1e-4F);
            for (const Bone left_bone : {left_upper_arm, left_forearm, left_thigh, left_shin}) {
                const Bone bone = on_side(left_bone, side);
                const Vec3 tip = pose[bone] * (rig.joints[bone + 1] - rig.joints[bone]);
                ASSERT_NEAR(length(tip - pose[bone + 1].position), 0, 1e-4F) << "bone " << int{bone};
            }
        }
    }
}

}  // namespace
}  // namespace recess::skeleton
