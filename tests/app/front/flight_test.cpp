#include "app/front/playground/flight.hpp"

#include <gtest/gtest.h>

#include <array>

#include "core/random.hpp"

namespace recess::app::playground {
namespace {

using view::Corner;

constexpr std::array planned_corners{Corner::home,      Corner::ring,   Corner::trail_head, Corner::rocket,
                                     Corner::clubhouse, Corner::cinema, Corner::lockers,    Corner::workshop};

TEST(Flight, NeverJumpsHoweverOftenItIsInterruptedAndThenLands) {
    constexpr float frame_s = 1.0F / 120;
    Random random{5};
    Flight flight;
    gfx::Camera goal = camera_for(place_of(Corner::home), {1280, 720}, 0.4F);
    gfx::Camera last = flight.advance(goal, frame_s);
    Vec3 last_step{};
    for (int order = 0; order < 200; ++order) {
        goal =
            camera_for(place_of(planned_corners.at(random.below(planned_corners.size()))), {1280, 720}, 0.4F);
        flight.take_off();
        for (int frames = order < 199 ? 1 + random.below(150) : 240; frames > 0; --frames) {
            const gfx::Camera camera = flight.advance(goal, frame_s);
            const Vec3 step = camera.position - last.position;
            ASSERT_LT(length(step - last_step), 0.05F) << "a jolt, after order " << order;
            ASSERT_LT(std::abs(wrap_angle(camera.yaw - last.yaw)), radians(4));
            ASSERT_GT(camera.position.y, 1);
            last = camera;
            last_step = step;
        }
    }
    EXPECT_EQ(last.position, goal.position);
}

TEST(Flight, FramesEachSubjectBesideThePanelInAnyShapeOfWindow) {
    for (const glm::ivec2 pixels : {glm::ivec2{1024, 768}, {1280, 720}, {2560, 1080}}) {
        const float covered = 520.0F / 720 * static_cast<float>(pixels.y) / static_cast<float>(pixels.x);
        for (const Corner corner : planned_corners) {
            const Place& place = place_of(corner);
            const glm::vec4 clip = camera_for(place, pixels, covered).view_projection() *
                                   glm::vec4(origin + place.site.to_plan(place.shot.subject), 1);
            EXPECT_NEAR((clip.x / clip.w + 1) / 2, (1 + covered) / 2, 0.03F);
            EXPECT_NEAR(clip.y / clip.w, 0, 0.2F);
        }
    }
}

}  // namespace
}  // namespace recess::app::playground
