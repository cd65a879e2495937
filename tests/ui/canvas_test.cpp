#include "ui/canvas.hpp"

#include <gtest/gtest.h>

#include <array>

#include "gfx/gl/target.hpp"
#include "input/window.hpp"
#include "ui/painter.hpp"

namespace recess::ui {
namespace {

constexpr Colour white{1};

/// Draws white on black with OpenGL, and measures what came out against geometry.
class Drawing : public testing::Test {
protected:
    static constexpr glm::ivec2 pixels{480, 360};
    static constexpr float square_units_per_pixel = 4;

    Drawing() { canvas.begin(pixels); }

    gfx::Image finish() {
        target_.bind();
        glClearColor(0, 0, 0, 1);
        glClear(GL_COLOR_BUFFER_BIT);
        painter_.draw(canvas);
        canvas.begin(pixels);
        return gfx::read_framebuffer(pixels);
    }

    /// In square units.
    float area() {
        int sum = 0;
        for (const gfx::Pixel& pixel : finish().cells) sum += pixel.x;
        return static_cast<float>(sum) / 255 * square_units_per_pixel;
    }

    Canvas canvas;

private:
    input::Window window_{{.size = pixels, .offscreen = true}};
    gfx::Target target_{pixels};
    Painter painter_;
};

float rounded_area(Vec2 size, float radius) {
    return size.x * size.y - (4 - pi) * square(radius);
}

TEST_F(Drawing, ShapesCoverTheirAreas) {
    canvas.box({100, 100, 300, 120}, 0, white);
    EXPECT_NEAR(area(), 300 * 120, 1);
    canvas.box({100, 100, 300, 120}, 40, white);
    EXPECT_NEAR(area(), rounded_area({300, 120}, 40), 40);
    canvas.frame({100, 100, 300, 120}, 40, 6, white);
    EXPECT_NEAR(area(), rounded_area({300, 120}, 40) - rounded_area({288, 108}, 34), 40);
    canvas.disc({200.3F, 200.7F}, 33.3F, white);
    EXPECT_NEAR(area(), pi * square(33.3F), 25);
    // Strokes are true to an eighth of a pixel across, which is a quarter of a unit.
    canvas.line({100, 100}, {400, 500}, 12, white);
    EXPECT_NEAR(area(), 500 * 12 + pi * 36, 500 / 4.0);
    canvas.arc({300, 300}, 100, 0, 2 * pi, 10, white);
    EXPECT_NEAR(area(), 2 * pi * 100 * 10, 2 * pi * 100 / 4);
    canvas.arc({300, 300}, 100, 1, 3, 10, white);
    EXPECT_NEAR(area(), 2 * 100 * 10 + pi * 25, 2 * 100 / 4.0);
}

TEST_F(Drawing, APolygonCoversItsAreaWoundEitherWay) {
    std::array corners{Vec2{100, 100}, Vec2{400, 130}, Vec2{160, 300}};
    const float shoelace = (300 * 200 - 60 * 30) / 2.0F;
    canvas.polygon(corners, white);
    EXPECT_NEAR(area(), shoelace, 120);
    std::ranges::reverse(corners);
    canvas.polygon(corners, white);
    EXPECT_NEAR(area(), shoelace, 120);
}

TEST_F(Drawing, EdgesAreSmooth) {
    canvas.disc({200, 200}, 60, white);
    const auto partial =
        std::ranges::count_if(finish().cells, [](auto pixel) { return pixel.x > 0 && pixel.x < 255; });
    EXPECT_GT(partial, 150);  // Its edge is 188 pixels long.
}

TEST_F(Drawing, LayersFadeAndScaleAndClipsCut) {
    {
        const Canvas::Layer half(canvas, {.opacity = 0.5F});
        const Canvas::Layer twice(canvas, {.scale = 2, .pivot = {150, 150}});
        canvas.box({100, 100, 100, 100}, 0, white);
    }
    canvas.box({400, 400, 10, 10}, 0, white);
    EXPECT_NEAR(area(), 200 * 200 * 0.5F + 100, 200);
    {
        const Canvas::Clip outer(canvas, {0, 0, 200, 200});
        const Canvas::Clip inner(canvas, {150, 100, 500, 500});
        canvas.box(canvas.bounds(), 0, white);
    }
    canvas.box({400, 400, 10, 10}, 0, white);
    EXPECT_NEAR(area(), 50 * 100 + 100, 1);
}

TEST_F(Drawing, AGradientRunsFromTopToBottom) {
    canvas.box({0, 0, 200, 720}, 20, {Colour{0, 0, 0, 1}, white});
    const gfx::Image image = finish();
    for (const int y : {36, 180, 324}) EXPECT_NEAR(image.at(50, y).x, 255.0 * y / 360, 2);
}

TEST_F(Drawing, CapitalsAreCentredOnTheirAnchor) {
    for (const Font font : {Font::heading, Font::body, Font::strong}) {
        canvas.text("HH", {400, 300}, {font, 120, white, Align::centre});
        const gfx::Image image = finish();
        glm::ivec2 low = pixels;
        glm::ivec2 high{};
        for (int i = 0; i < pixels.x * pixels.y; ++i) {
            if (image.cells[i].x < 128) continue;
            low = glm::min(low, {i % pixels.x, i / pixels.x});
            high = glm::max(high, {i % pixels.x + 1, i / pixels.x + 1});
        }
        EXPECT_NEAR(low.x + high.x, 400, 2);
        EXPECT_NEAR(low.y + high.y, 300, 2);
    }
}

TEST_F(Drawing, TextSurvivesTheAtlasFillingUp) {
    const auto sample = [&] {
        canvas.text("Recess", {100, 100}, {.size = 60, .colour = white});
        return area();
    };
    const float before = sample();
    ASSERT_GT(before, 0);
    for (int size = 1200; size < 1260; size += 4) {
        canvas.text("WM", {0, 0}, {.size = static_cast<float>(size)});
        canvas.begin(pixels);
        EXPECT_LE(canvas.atlas().height(), Atlas::max_height);
    }
    EXPECT_EQ(sample(), before);
}

TEST_F(Drawing, EveryIconHasInkAndKeepsToItsSquare) {
    for (int i = 0; i <= static_cast<int>(Icon::mouse_wheel); ++i) {
        const auto icon = static_cast<Icon>(i);
        canvas.icon(icon, {200, 200}, 40, white);
        EXPECT_GT(area(), 0.05F * 40 * 40) << i;
        for (int step = -10; step <= 10; ++step) {
            const float along = static_cast<float>(step) / 10;
            for (const Vec2 edge : {Vec2{along, 1.05F}, Vec2{1.05F, along}}) {
                EXPECT_GT(std::min(icon_distance(icon, edge), icon_distance(icon, -edge)), 0) << i;
            }
        }
    }
}

TEST(Canvas, UnitsFollowTheHeightUnlessTheWindowIsNarrow) {
    Canvas canvas;
    canvas.begin({3840, 2160});
    EXPECT_EQ(canvas.bounds().size(), Vec2(1280, 720));
    EXPECT_EQ(canvas.to_units({3840, 1080}), Vec2(1280, 360));
    canvas.begin({3440, 1440});
    EXPECT_EQ(canvas.bounds().size(), Vec2(1720, 720));
    canvas.begin({480, 800});
    EXPECT_EQ(canvas.bounds().size(), Vec2(960, 1600));
}

}  // namespace
}  // namespace recess::ui
