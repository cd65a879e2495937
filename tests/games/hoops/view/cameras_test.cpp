#include "games/hoops/view/cameras/cameras.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "tests/games/hoops/view/hud/watched_match.hpp"

namespace recess::hoops {
namespace {

/// Someone within arm's reach of the lens, and not below it, hides the play.
bool is_crowded(const gfx::Camera& camera, const Moment& moment) {
    return std::ranges::any_of(moment.state.players, [&](const Player& player) {
        const Vec3 ahead = camera.position + heading(camera.yaw) * 0.5F;
        return flat_distance(player.position, ahead) < 0.8F &&
               camera.position.y < player.position.y + moment.setup.tuning.body.height;
    });
}

bool shows(const gfx::Camera& camera, const Vec3& point) {
    const Vec2 at = camera.project(point).value_or(Vec2{-1}) / Vec2(camera.pixels);
    return at.x > 0 && at.x < 1 && at.y > 0 && at.y < 1;
}

TEST(Director, KeepsTheBallInThePictureAndBodiesOutOfTheLens) {
    WatchedMatch match({.seed = 2, .named = {{"minutes", "2"}}});
    Cameras cameras;
    double frames = 0;
    double crowded = 0;
    double live = 0;
    double ball_seen = 0;
    for (; !match.finished(); ++frames) {
        const int resets = match.state.resets;
        Moment moment = match.next(4);
        moment.cut = match.state.resets != resets;
        const gfx::Camera camera = cameras.place({.mode = view::CameraMode::director}, moment, {});
        crowded += is_crowded(camera, moment) ? 1 : 0;
        if (match.state.phase != Phase::live) continue;
        ++live;
        ball_seen += shows(camera, match.state.ball.position) ? 1 : 0;
    }
    RecordProperty("crowded", testing::PrintToString(crowded / frames));
    RecordProperty("ball_seen", testing::PrintToString(ball_seen / live));
    EXPECT_LT(crowded / frames, 0.01);
    EXPECT_GT(ball_seen / live, 0.95);
}

}  // namespace
}  // namespace recess::hoops
