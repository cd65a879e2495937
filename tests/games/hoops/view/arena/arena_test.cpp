#include <gmock/gmock.h>

#include "core/files.hpp"
#include "core/folders.hpp"
#include "games/hoops/rules/setup.hpp"
#include "games/hoops/view/arena/cloth_net.hpp"
#include "games/hoops/view/arena/onlookers.hpp"
#include "gfx/scenery/furniture.hpp"
#include "tests/support/scratch.hpp"
#include "view/crowd/gestures.hpp"

namespace recess::hoops {
namespace {

using view::Reaction;

class Onlookers : public testing::Test {
protected:
    void run(float seconds, std::vector<Event> events = {}, bool cut = false) {
        constexpr float frame_s = 1.0F / 60;
        for (int frame = 0; frame < static_cast<int>(seconds / frame_s); ++frame) {
            stir_onlookers(audience,
                           {.setup = setup,
                            .roster = roster,
                            .state = state,
                            .events = events,
                            .delta_s = frame_s,
                            .cut = cut},
                           ball);
            events.clear();
        }
    }

    bool all_of(int team, Reaction reaction) const {
        return std::ranges::all_of(audience.members(), [&](const view::Audience::Member& member) {
            return member.onlooker.team != team || member.mood.reaction == reaction;
        });
    }

    const hoops::Setup setup = make_setup({});
    const Roster roster{};
    const State state{};
    const view::Preferences preferences{};
    Vec3 ball{};
    view::Audience audience{place_onlookers(CourtPlan(setup.court.cage))};
};

TEST_F(Onlookers, TheScorersSideCheersAndTheOtherGroansAndThenBothSettle) {
    run(0.1F, {Basket{.team = 1}});
    EXPECT_FALSE(all_of(1, Reaction::cheer)) << "they do not all jump at once";
    run(0.6F);
    EXPECT_TRUE(all_of(1, Reaction::cheer));
    EXPECT_TRUE(all_of(0, Reaction::groan));
    run(4);
    EXPECT_TRUE(all_of(0, Reaction::watch) && all_of(1, Reaction::watch));
}

TEST_F(Onlookers, ASeekCalmsThem) {
    run(1, {MatchOver{.winner = 0}});
    ASSERT_TRUE(all_of(0, Reaction::cheer));
    run(0.05F, {}, true);
    EXPECT_TRUE(all_of(0, Reaction::watch));
}

TEST_F(Onlookers, TheySitOnTheirSeatsWithTheirFeetDownAndFollowTheBall) {
    const skeleton::Rig rig = skeleton::make_rig({});
    ball = {3, 1, -2};
    run(2);
    for (const auto& member : audience.members()) {
        const view::Onlooker& onlooker = member.onlooker;
        const skeleton::Pose pose = view::figure_of(onlooker, member.mood, rig).pose;
        EXPECT_NEAR(pose[skeleton::left_foot].position.y - onlooker.position.y, skeleton::ankle_height, 0.01);
        const float hips_m = pose[skeleton::left_thigh].position.y - onlooker.position.y;
        EXPECT_NEAR(hips_m, onlooker.seated ? gfx::seat_height_m + 0.1F : 0.9F, 0.04);
        const Vec3 gaze = pose[skeleton::head].rotation * gfx::z_axis;
        EXPECT_GT(dot(gaze, direction_of(flat(ball - onlooker.position))), cosine(radians(20)));
    }
}

TEST(ClothNet, ABallStretchesItWithoutTearingItAndItComesToRestAtAnyFrameRate) {
    constexpr Vec3 ring{0, 3, 0};
    const ClothNet still(ring, 0.3F, 0.15F);
    for (const int rate : {30, 60, 240}) {
        ClothNet net = still;
        const float frame_s = 1 / static_cast<float>(rate);
        const auto ball_at = [&](int frame) {
            return ring + Vec3(0.1F, 0.4F - 5 * frame_s * static_cast<float>(frame), 0);
        };
        float farthest = 0;
        float highest = 0;
        float moved = 0;
        for (int frame = 0; frame < 5 * rate; ++frame) {
            net.advance(frame_s, glm::mat4(1), ball_at(frame), ball_at(frame + 1));
            moved = 0;
            for (int column = 0; column < ClothNet::columns; ++column) {
                moved = std::max(moved, length(net.knot(ClothNet::rows - 1, column) -
                                               still.knot(ClothNet::rows - 1, column)));
                highest = std::max(highest, net.knot(ClothNet::rows - 1, column).y);
                ASSERT_LT(length(net.knot(0, column) - still.knot(0, column)), 1e-6F);
                for (int row = 1; row < ClothNet::rows; ++row) {
                    ASSERT_LT(length(net.knot(row, column) - net.knot(row - 1, column)),
                              1.5F * length(still.knot(row, column) - still.knot(row - 1, column)));
                }
            }
            farthest = std::max(farthest, moved);
        }
        EXPECT_GT(farthest, 0.1F) << rate;
        EXPECT_LT(highest, ring.y) << "the hem leaps through the ring at " << rate;
        EXPECT_LT(moved, 0.002F) << rate;
    }
}

TEST(CourtProps, ACourtNamesAPropOnlyByABareNameThatIsThere) {
    const test::Scratch scratch;
    const std::string park = read_file(data_folder() / "hoops/courts/park.toml", 1 << 16);
    const std::string line = "mine.toml:" + std::to_string(std::ranges::count(park, '\n') + 2) + ": ";
    const auto with_prop = [&](const std::string& file) {
        const std::string prop =
            "[[props]]\nfile = '" + file + "'\nposition = [1, 0, 2]\nturn = 90\nscale = 1\n";
        return make_setup({.named = {{"map", scratch.write("mine.toml", park + prop)}}});
    };
    EXPECT_EQ(with_prop("crate.obj").court.props[0].position, Vec3(1, 0, 2));
    EXPECT_THAT(test::error_of([&] { with_prop("crat.obj"); }),
                testing::HasSubstr(line + "there is no prop \"crat.obj\""));
    for (const char* path :
         {"../props/crate.obj", "/props/crate.obj", "..\\crate.obj", "C:crate.obj", "..", ""}) {
        EXPECT_THAT(test::error_of([&] { with_prop(path); }),
                    testing::HasSubstr("must be a file's name with no folder"))
            << path;
    }
}

}  // namespace
}  // namespace recess::hoops
