#include "games/orbit/view/cameras.hpp"

#include <gtest/gtest.h>

#include <array>

#include "catalog/catalog.hpp"
#include "core/random.hpp"
#include "match/match.hpp"
#include "tests/games/orbit/arena.hpp"

namespace recess::orbit {
namespace {

using view::CameraMode;

constexpr glm::ivec2 picture_px{1280, 720};

TEST(Cameras, TakeAnyAttitude) {
    Random random;
    std::vector<Attitude> attitudes{{up, {1, 0, 0}}, {-up, {0, 0, 1}}, {{0, 0, 1}, -up}};
    for (int more = 0; more < 200; ++more) {
        const Vec3 ahead{random.bell(1), random.bell(1), random.bell(1)};
        attitudes.emplace_back(ahead, Vec3{random.bell(1), random.bell(1), random.bell(1)});
    }
    for (const Attitude& attitude : attitudes) {
        const glm::mat3 to_view(camera_at({}, attitude).view());
        EXPECT_LT(length(to_view * attitude.ahead - Vec3(0, 0, -1)), 1e-3F);
        EXPECT_LT(length(to_view * attitude.top - up), 1e-3F);
    }
}

/// How far `point` is from the nearest body or asteroid.
float clearance_of(const Vec3& point, const Sky& sky) {
    float least = INFINITY;
    for (const Globe& globe : sky.globes())
        least = std::min(least, length(point - globe.position) - globe.radius);
    return least;
}

TEST(Cameras, NoneEntersABodyAndThoseOutsideKeepTheShipInThePicture) {
    constexpr std::array modes{CameraMode::follow,    CameraMode::broadcast,    CameraMode::director,
                               CameraMode::highlight, CameraMode::first_person, CameraMode::backdrop,
                               CameraMode::free};
    constexpr std::size_t outside_modes = 4;
    constexpr int frame_ticks = 4;
    match::Match match(catalog::game("orbit"), MatchOptions{});
    std::array<Cameras, modes.size()> cameras;
    for (int frame = 0; frame < 60 * tick_rate / frame_ticks; ++frame) {
        for (int tick = 0; tick < frame_ticks; ++tick) match.tick();
        const Moment moment{.setup = match.setup().as<orbit::Setup>(),
                            .roster = match.roster(),
                            .state = match.state().as<State>(),
                            .events = {},
                            .time_s = to_seconds(match.ticks()),
                            .delta_s = to_seconds(frame_ticks)};
        const Globe& hiding_place = moment.sky.globes()[frame % moment.sky.globes().size()];
        for (std::size_t mode = 0; mode < modes.size(); ++mode) {
            const gfx::Camera camera = cameras[mode].place(
                {modes[mode], 0, {.position = hiding_place.position}}, moment, picture_px);
            ASSERT_GT(clearance_of(camera.position, moment.sky), 0.5F) << mode << " in frame " << frame;
            if (mode >= outside_modes || !moment.ship().flying) continue;
            const Vec2 spot = camera.project(moment.ship().position).value_or(Vec2(-1));
            ASSERT_EQ(spot, glm::clamp(spot, Vec2(0), Vec2(picture_px))) << mode << " in frame " << frame;
        }
    }
}

/// A player's ship, upside down, banked, boosting and just hit.
gfx::Camera players_camera(const view::Preferences& preferences) {
    test::Arena arena = test::Arena::empty(1);
    arena.put(0, {0, 0, 100}, {0, 0, 60});
    Ship& ship = arena.state.ships[0];
    ship.top = -up;
    ship.bank = 1;
    ship.engine = Engine::boost;
    const std::array<Event, 1> events{Hit{}};
    const Roster roster;
    return Cameras().place({CameraMode::first_person, 0, {}},
                           {.setup = arena.setup,
                            .roster = roster,
                            .state = arena.state,
                            .events = events,
                            .delta_s = 0.02F,
                            .playing = true,
                            .preferences = preferences},
                           picture_px);
}

TEST(Cameras, APlayerStartsBehindTheShipAndCanSitInIt) {
    EXPECT_LT(players_camera({}).position.z, 90);
    EXPECT_EQ(players_camera({.third_person = true}).position, Vec3(0, 0, 100));
}

TEST(Cameras, ComfortSettingsStillThePictureButLeaveThePilotsTopOnTop) {
    for (const bool cockpit : {false, true}) {
        const gfx::Camera lively = players_camera({.field_of_view = 100, .third_person = cockpit});
        const gfx::Camera calm =
            players_camera({.field_of_view = 100, .third_person = cockpit, .shake = 0, .roll = 0, .zoom = 0});
        EXPECT_LT(length(attitude_of(calm).top + up), 1e-4F);
        EXPECT_LT(length(calm.forward() - Vec3(0, 0, 1)), 1e-4F);
        EXPECT_NEAR(std::tan(calm.vertical_fov / 2) * 16 / 9, std::tan(radians(50)), 1e-4F);
        EXPECT_GT(length(attitude_of(lively).top + up), 0.1F);
        EXPECT_GT(length(lively.forward() - Vec3(0, 0, 1)), 1e-3F);
        EXPECT_GT(lively.vertical_fov, calm.vertical_fov);
    }
}

}  // namespace
}  // namespace recess::orbit
