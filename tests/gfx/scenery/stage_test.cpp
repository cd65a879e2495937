#include "gfx/stage/stage.hpp"

#include <gtest/gtest.h>

#include "gfx/draw/batch.hpp"
#include "gfx/frustum.hpp"
#include "gfx/gl/state.hpp"
#include "gfx/stage/trial.hpp"
#include "input/window.hpp"

namespace recess::gfx {
namespace {

class StageTest : public testing::Test {
protected:
    static constexpr glm::ivec2 size{320, 180};

    /// White below a line that rises gently through the middle of a black picture.
    static Image slope(Quality quality, float render_scale = 1) {
        Stage stage({.glow = 1}, quality);
        stage.begin({.pixels = size}, {}, 0, render_scale);
        glClearColor(0, 0, 0, 1);
        glClear(GL_COLOR_BUFFER_BIT);
        Batch<ColorVertex> sheet;
        const Pixel white{255, 255, 255, 0};
        sheet.quad({{-1, -1, 0}, white}, {{1, -1, 0}, white}, {{1, 0.4F, 0}, white}, {{-1, -0.4F, 0}, white});
        const Program program("scenery/colored.glsl");
        program.set("to_clip", glm::mat4(1));
        sheet.to_mesh().draw();
        stage.finish();
        EXPECT_EQ(glGetError(), GLenum{GL_NO_ERROR});
        return read_framebuffer(size);
    }

    static std::ptrdiff_t greys_in(const Image& image) {
        return std::ranges::count_if(image.cells,
                                     [](const Pixel& pixel) { return pixel.r > 20 && pixel.r < 235; });
    }

    input::Window window{{.size = size, .offscreen = true}};
};

TEST_F(StageTest, HigherPresetsSmoothEdgesAndOnlyHighGlows) {
    const Image low = slope(Quality::low);
    const Image medium = slope(Quality::medium);
    const Image high = slope(Quality::high);
    EXPECT_EQ(greys_in(low), 0);
    EXPECT_GT(greys_in(medium), 50);
    EXPECT_EQ(medium.at(160, 87).r, 0);
    EXPECT_GT(high.at(160, 87).r, 10);
    EXPECT_EQ(high.at(160, 20).r, 0);
}

TEST_F(StageTest, AScaledPictureFillsTheScreenAndLeavesAllOfItToTheHud) {
    const Image half = slope(Quality::low, 0.5F);
    EXPECT_EQ(half.at(size.x - 1, size.y - 1).r, 255);
    EXPECT_EQ(half.at(size.x - 1, 60).r, 255);
    EXPECT_EQ(half.at(size.x - 1, 48).r, 0);
    EXPECT_GT(greys_in(half), size.x);
    glm::ivec4 viewport{};
    glGetIntegerv(GL_VIEWPORT, &viewport.x);
    EXPECT_EQ(viewport, glm::ivec4(0, 0, size));
}

TEST_F(StageTest, MeasuringLeavesTheScreenAlone) {
    const Image before = slope(Quality::low);
    measure_quality(size);
    EXPECT_EQ(glGetError(), GLenum{GL_NO_ERROR});
    EXPECT_TRUE(read_framebuffer(size).cells == before.cells);
}

TEST(Frustum, KeepsWhatProjectsOntoThePictureAndDropsTheRest) {
    const Camera camera{.position = {1, 2, 3}, .yaw = 0.7F, .pitch = -0.3F};
    const Frustum frustum(camera.view_projection());
    for (int index = 0; index < 500; ++index) {
        const Vec3 point = camera.position + heading(static_cast<float>(index) * 2.4F) * 10.0F +
                           up * static_cast<float>(index % 21 - 12);
        const std::optional<Vec2> pixel = camera.project(point);
        const bool shows = pixel && glm::clamp(*pixel, Vec2(0), Vec2(camera.pixels)) == *pixel;
        EXPECT_EQ(frustum.may_see({point, point}), shows) << index;
    }
}

}  // namespace
}  // namespace recess::gfx
