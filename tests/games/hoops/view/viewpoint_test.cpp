#include "games/hoops/view/controls/viewpoint.hpp"

#include <gtest/gtest.h>

#include "games/hoops/view/cameras/cameras.hpp"
#include "games/hoops/view/controls/aiming.hpp"
#include "tests/games/hoops/view/hud/watched_match.hpp"

namespace recess::hoops {
namespace {

/// Calls `check` with each frame of a bot's first seconds, as `preferences` show them from its seat.
void through_the_eyes(const view::Preferences& preferences, auto check) {
    WatchedMatch match;
    Cameras cameras;
    Viewpoint viewpoint;
    for (int frame = 0; frame < 600; ++frame) {
        const Moment usual = match.next(4);
        if (frame % 100 == 50) match.events = {Knockdown{1, 0}};
        const Moment moment{.setup = usual.setup,
                            .roster = usual.roster,
                            .state = usual.state,
                            .events = match.events,
                            .delta_s = usual.delta_s,
                            .viewer = 0,
                            .first_person = !preferences.third_person,
                            .playing = true,
                            .preferences = preferences};
        const Eye swaying{usual.camera.position + up * (0.1F * sine(usual.time_s)), 0.1F};
        const gfx::Camera placed =
            cameras.place({view::CameraMode::first_person, 0}, moment, Viewpoint::steadied(swaying, moment));
        check(moment, viewpoint.finish(placed, view::CameraMode::first_person, moment));
    }
}

TEST(Viewpoint, WithEveryMotionAtZeroTheCameraOnlyGoesWhereThePlayerDoes) {
    through_the_eyes({.field_of_view = 110, .bob = 0, .shake = 0, .roll = 0, .zoom = 0},
                     [](const Moment& moment, const gfx::Camera& camera) {
                         const Player& player = moment.state.players[0];
                         ASSERT_NEAR(camera.position.y - player.position.y,
                                     moment.setup.tuning.body.eye_height, 1e-5);
                         ASSERT_EQ(camera.roll, 0);
                         ASSERT_EQ(camera.pitch, player.input.pitch);
                         ASSERT_NEAR(1 / camera.projection()[0][0], std::tan(radians(55)), 1e-4);
                     });
}

TEST(Viewpoint, ByDefaultABlowShakesIt) {
    float widest = 0;
    through_the_eyes({}, [&](const Moment& moment, const gfx::Camera& camera) {
        widest = std::max(widest, std::abs(camera.pitch - moment.state.players[0].input.pitch));
    });
    EXPECT_GT(widest, radians(0.3F));
}

TEST(Viewpoint, TheThirdPersonCameraStaysInTheCageAndOutOfTheHeadAndLooksWhereThePlayerDoes) {
    through_the_eyes({.third_person = true, .shake = 0}, [](const Moment& moment, const gfx::Camera& camera) {
        const Player& player = moment.state.players[0];
        const Vec3 head = player.position + up * moment.setup.tuning.body.eye_height;
        ASSERT_LT(std::abs(camera.position.x), moment.setup.court.cage.width / 2);
        ASSERT_LT(std::abs(camera.position.z), moment.setup.court.cage.length / 2);
        ASSERT_GT(length(camera.position - head), 0.6F);
        ASSERT_GT(dot(camera.forward(), look_direction(player.input.yaw, player.input.pitch)),
                  cosine(radians(20)));
    });
}

TEST(AimAssist, ShrinksAMissWithoutPuttingAnyAimOutOfReach) {
    WatchedMatch match;
    const auto& setup = match.next(1).setup;
    const Vec2 near{0.2F, 0.1F};
    const Vec2 limit{setup.tuning.shot.aim.max_offset, 0};
    EXPECT_EQ(assisted_arc(setup, near, 0), near);
    EXPECT_LT(length(assisted_arc(setup, near, 1)), 0.5F * length(near));
    EXPECT_EQ(assisted_arc(setup, limit, 1), limit);
}

}  // namespace
}  // namespace recess::hoops
