#include "app/trail/editor/draft.hpp"

#include <gtest/gtest.h>

#include <limits>
#include <vector>

#include "app/editing/boom.hpp"
#include "core/random.hpp"

namespace recess::app {
namespace {

Draft draft_of_a_line() {
    return {{"Line", {{{0, 0, 0}, {0, 1}}, {{10, 0, 0}, {1, 0}}}}, {.most_points = 5, .longest_m = 100}};
}

TEST(Draft, AddsHalfWayAlongARoadOrOnwardFromTheGoal) {
    Draft draft = draft_of_a_line();
    ASSERT_TRUE(draft.add_after(0));
    EXPECT_EQ(draft.selected(), 1);
    EXPECT_EQ(draft.point(), (track::Point{{5, 0, 0}, {0.5F, 0.5F}}));
    ASSERT_TRUE(draft.add_after(2));
    EXPECT_EQ(draft.point(), (track::Point{{17.5F, 0, 0}, {1, 0}}));
}

TEST(Draft, RefusesWhatALevelCannotHoldAndLeavesNothingToUndo) {
    Draft draft = draft_of_a_line();
    EXPECT_FALSE(draft.remove());
    EXPECT_FALSE(draft.move_to({101, 0, 0}));
    EXPECT_FALSE(draft.move_to({std::numeric_limits<float>::quiet_NaN(), 0, 0}));
    EXPECT_FALSE(draft.unsaved());
    EXPECT_FALSE(draft.can_undo());

    for (int point = 3; point <= 5; ++point) EXPECT_TRUE(draft.add_after(0));
    EXPECT_FALSE(draft.add_after(0));
    EXPECT_EQ(draft.count(), 5);
}

TEST(Draft, CannotCreepPastItsLengthInSmallSteps) {
    Draft draft = draft_of_a_line();
    ASSERT_TRUE(draft.move_to({100, 0, 0}));
    for (int step = 0; step < 1000; ++step) draft.move_to(draft.point().position + Vec3{0.0005F, 0, 0});
    EXPECT_LT(track::length_of(draft.path()), 100.01F);
}

TEST(Draft, UndoesAWholeDragAtOnceAndKeepsTheName) {
    Draft draft = draft_of_a_line();
    for (const float x : {11.0F, 12.0F, 13.0F}) draft.move_to({x, 0, 0});
    draft.end_gesture();
    draft.move_to({14, 0, 0});
    draft.rename("Longer");
    draft.undo();
    EXPECT_EQ(draft.point().position.x, 13);
    draft.undo();
    EXPECT_EQ(draft.point().position.x, 10);
    EXPECT_FALSE(draft.can_undo());
    EXPECT_EQ(draft.path().name, "Longer");
}

TEST(Draft, IsUnsavedExactlyWhenItDiffersFromWhatWasSaved) {
    Draft draft = draft_of_a_line();
    draft.spread_dangers();
    EXPECT_TRUE(draft.unsaved());
    draft.undo();
    EXPECT_FALSE(draft.unsaved());
    draft.redo();
    draft.mark_saved();
    EXPECT_FALSE(draft.unsaved());
    draft.undo();
    EXPECT_TRUE(draft.unsaved());

    draft.set_dangers({0.3F, 0.3F});
    EXPECT_FALSE(draft.can_redo());
}

TEST(Draft, RetracesAnySequenceOfEditsBothWays) {
    Random random{7};
    Draft draft = draft_of_a_line();
    std::vector<track::Path> history{draft.path()};
    for (int edit = 0; edit < 300; ++edit) {
        draft.select(random.below(draft.count()));
        switch (random.below(4)) {
            case 0: draft.add_after(draft.selected()); break;
            case 1: draft.remove(); break;
            case 2: draft.move_to({random.below(40), random.below(10), random.below(40)}); break;
            default: draft.set_dangers({random.unit(), random.unit()});
        }
        draft.end_gesture();
        if (draft.path() != history.back()) history.push_back(draft.path());
    }
    ASSERT_GT(history.size(), 100U);
    for (auto path = history.rbegin(); path != history.rend(); ++path, draft.undo()) {
        ASSERT_EQ(draft.path(), *path);
        ASSERT_LT(draft.selected(), draft.count());
    }
    for (const track::Path& path : history) {
        ASSERT_EQ(draft.path(), path);
        draft.redo();
    }
}

TEST(Boom, FramesEveryPlaceBesideTheSheetAndFindsEachUnderItsPixel) {
    const std::vector<Vec3> places{{0, 0, 0}, {90, 12, -30}, {-40, -8, 70}, {10, 30, -120}};
    for (const float yaw : {0.0F, 1.0F, 4.0F}) {
        Boom boom{.yaw = yaw};
        boom.frame(places, {1280, 720}, 520);
        const gfx::Camera camera = boom.camera({1280, 720}, 520);
        for (const Vec3& place : places) {
            const Vec2 pixel = camera.project(place).value_or(Vec2{-1});
            EXPECT_TRUE(pixel.x > 520 && pixel.x < 1280 && pixel.y > 0 && pixel.y < 720)
                << pixel.x << ", " << pixel.y;
            EXPECT_LT(distance(point_under(camera, pixel, place.y).value_or(Vec3{1e6F}), place), 0.05F);
        }
    }
}

TEST(Boom, SeesALongTrailFromTheSide) {
    Boom boom;
    boom.face_broadside(std::array<Vec3, 3>{{{0, 0, 0}, {30, 5, -90}, {-10, 0, 30}}});
    EXPECT_NEAR(dot(heading(boom.yaw), direction_of({40, 0, -120})), 0, 1e-4);
    EXPECT_LT(heading(boom.yaw).z, 0);
}

}  // namespace
}  // namespace recess::app
