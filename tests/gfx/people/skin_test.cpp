#include <gtest/gtest.h>

#include "gfx/people/model/physique.hpp"
#include "gfx/people/skin/fingers.hpp"
#include "gfx/people/skin/palette.hpp"
#include "gfx/people/visibility.hpp"
#include "tests/gfx/people/poses.hpp"

namespace recess::gfx::people {
namespace {

class Skinning : public testing::Test {
protected:
    Vec3 skinned_arm(const Vec3& point) const {
        return make_palette(physique.rig, figure).move(physique.upper_body_weights(point).strongest(), point);
    }

    /// The least diameter of the posed arm at `along` metres from the shoulder, as a share of its modelled
    /// one.
    float girth_kept(float along, float radius) const {
        const Vec3 center = physique.shoulder + physique.arm_direction * along;
        float least = 1;
        for (const float angle : {0.0F, pi / 4, pi / 2, 3 * pi / 4}) {
            const Vec3 out = skeleton::about(physique.arm_direction, angle) * Vec3{0, 0, radius};
            least =
                std::min(least, length(skinned_arm(center + out) - skinned_arm(center - out)) / (2 * radius));
        }
        return least;
    }

    const Physique physique{Build{}};
    const skeleton::Rig rig = skeleton::make_rig({});
    Figure figure = in_bind_pose(rig);
};

TEST_F(Skinning, TheBindPoseClosesTheLegsAndMovesNothingElse) {
    const Palette palette = make_palette(physique.rig, figure);
    const Vec3 anywhere{0.3F, 1.1F, -0.2F};
    for (int id = 0; id <= joint::hand; ++id) {
        EXPECT_NEAR(length(palette.move(static_cast<joint::Id>(id), anywhere) - anywhere), 0, 1e-5F) << id;
    }
    EXPECT_NEAR(length(palette.move(joint::shin, physique.ankle) - rig.joints[skeleton::left_foot]), 0,
                1e-5F);
}

TEST_F(Skinning, AShoulderKeepsItsGirthOverhead) {
    turn_bones(figure, skeleton::left_upper_arm, skeleton::left_hand,
               skeleton::between(physique.arm_direction, up));
    for (const float along : {0.0F, 0.02F, 0.05F, 0.1F}) EXPECT_GT(girth_kept(along, 0.07F), 0.8F) << along;
}

TEST_F(Skinning, AnElbowKeepsItsGirthWhenBent) {
    turn_bones(figure, skeleton::left_forearm, skeleton::left_hand,
               skeleton::about(bind_palm_normal(skeleton::left), radians(120)));
    // Two steps of 60° shrink it by at most cos 30°, where one step would by cos 60°.
    for (const float along : {0.255F, 0.29F, 0.325F}) EXPECT_GT(girth_kept(along, 0.05F), 0.86F) << along;
}

TEST_F(Skinning, ATwistedHandDoesNotWringTheForearm) {
    turn_bones(figure, skeleton::left_hand, skeleton::left_hand,
               skeleton::about(physique.arm_direction, radians(175)));
    for (const float along : {0.4F, 0.45F, 0.5F}) EXPECT_NEAR(girth_kept(along, 0.04F), 1, 1e-4F);
}

TEST_F(Skinning, AForearmStretchesEvenlyToItsHand) {
    figure.pose[skeleton::left_hand].position += physique.arm_direction * 0.08F;
    const Vec3 middle = mix(rig.joints[skeleton::left_forearm], physique.wrist, 0.5F);
    EXPECT_NEAR(length(skinned_arm(middle) - middle - physique.arm_direction * 0.04F), 0, 1e-4F);
}

TEST_F(Skinning, AQuarterCurlLaysBothHandsOnABall) {
    constexpr float ball_to_bone = 0.18F;
    for (const skeleton::Side side : {skeleton::left, skeleton::right}) {
        figure.hands[side].curl.fill(0.25F);
        const Vec3 ball = rig.joints[on_side(skeleton::left_hand, side)] +
                          bind_arm_direction(side) * skeleton::wrist_to_palm +
                          bind_palm_normal(side) * ball_to_bone;
        for (const Vec3& pad : hand_pads(figure, side)) EXPECT_NEAR(length(pad - ball), ball_to_bone, 0.012F);
    }
}

TEST(Viewpoint, DrawsLessOfWhatIsFartherAndNothingBehind) {
    const Figure figure = in_bind_pose(skeleton::make_rig({}));
    const auto seen_from = [&](float z) {
        return Viewpoint({.position = {0, 1.5F, z}}, Quality::low).visibility_of(figure, close);
    };
    EXPECT_EQ(seen_from(-1), (Visibility{close, close, close, close}));
    EXPECT_EQ(seen_from(-4), (Visibility{middle, middle, middle, middle}));
    EXPECT_EQ(seen_from(-20), (Visibility{distant, distant, distant, distant}));
    EXPECT_EQ(seen_from(2), Visibility{});
}

TEST(Viewpoint, HidesOnlyTheHeadOfTheFirstPerson) {
    Figure figure = in_bind_pose(skeleton::make_rig({}));
    figure.first_person = true;
    const Viewpoint looking_down({.position = {0, 1.66F, 0.1F}, .pitch = radians(-80)}, Quality::low);
    EXPECT_EQ(looking_down.visibility_of(figure, close), (Visibility{std::nullopt, close, close, close}));
}

}  // namespace
}  // namespace recess::gfx::people
