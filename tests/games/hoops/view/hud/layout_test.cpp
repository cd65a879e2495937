#include <gtest/gtest.h>

#include "games/hoops/view/hud/name_tags.hpp"
#include "games/hoops/view/hud/sights.hpp"
#include "view/hud/lens.hpp"
#include "view/hud/pins.hpp"

namespace recess::hoops {
namespace {

constexpr ui::Rect hud_bounds{0, 0, 1280, 720};

TEST(HudLayout, ArcDotsAreEvenlySpacedHoweverThePathIsSampled) {
    std::vector<Vec2> path;
    for (int i = 0; i <= 100; ++i) {
        const float angle = pi * square(static_cast<float>(i) / 100);
        path.push_back(Vec2{640, 360} + ui::clock_hand(angle) * 300.0F);
    }
    const std::vector<ArcDot> dots = space_dots(path, 0, 20, hud_bounds);
    ASSERT_EQ(dots.size(), static_cast<std::size_t>(std::ceil(pi * 300 / 20)));
    EXPECT_EQ(dots.front().centre, path.front());
    for (std::size_t i = 1; i < dots.size(); ++i) {
        EXPECT_NEAR(length(dots[i].centre - dots[i - 1].centre), 20, 0.1);
        EXPECT_GT(dots[i].progress, dots[i - 1].progress);
    }
}

TEST(HudLayout, ArcDotsOffTheCanvasAreLeftOut) {
    const std::vector<Vec2> path{{100, 1e12F}, {100, 5000}, {100, 0}};
    EXPECT_EQ(space_dots(path, 10, 20, hud_bounds).size(), 720U / 20);
}

TEST(HudLayout, NameTagsInACrowdNeverOverlap) {
    Random random{3};
    int placed = 0;
    constexpr int crowds = 300;
    for (int crowd = 0; crowd < crowds; ++crowd) {
        std::vector<ui::Rect> taken{{620, 280, 40, 60}};
        for (int tag = 0; tag < 5; ++tag) {
            const float x = random.between(540, 680);
            const float y = random.between(300, 350);
            const ui::Rect home{x, y, random.between(50, 90), 22};
            const bool free =
                std::ranges::none_of(taken, [&](const ui::Rect& it) { return it.overlaps(home); });
            const std::optional<Vec2> move = clear_spot(home, taken, {});
            EXPECT_EQ(move == Vec2{}, free);
            if (!move) continue;
            for (const ui::Rect& other : taken) EXPECT_FALSE(other.overlaps(home.moved(*move)));
            taken.push_back(home.moved(*move));
            ++placed;
        }
    }
    EXPECT_GT(placed, crowds * 5 * 9 / 10);
}

TEST(HudLayout, TheLensAgreesWithTheCamera) {
    ui::Canvas canvas;
    const gfx::Camera camera{{1, 2, 3}, 0.7F, -0.2F, 0.1F, radians(70), {2560, 1080}};
    canvas.begin(camera.pixels);
    const view::Lens lens(canvas, camera);
    const Vec3 point{6, 3, 7};
    EXPECT_LT(length(*lens.project(point) - canvas.to_units(*camera.project(point))), 0.01F);
    EXPECT_FALSE(lens.project(camera.position - camera.forward()));
}

TEST(HudLayout, TheArrowPointsTheWayToTurnAndStaysOnScreen) {
    ui::Canvas canvas;
    canvas.begin({1280, 720});
    const view::Lens lens(canvas, {});
    const Vec3 ahead{0, 0, 1};
    EXPECT_GT(lens.bearing(right_of(ahead) * 5.0F).x, 0.99F);
    EXPECT_LT(lens.bearing(-right_of(ahead) * 5.0F - ahead).x, -0.9F);
    EXPECT_GT(lens.bearing(-ahead).y, 0.99F);
    EXPECT_LT(lens.bearing(ahead + up * 9.0F).y, -0.99F);
    constexpr float pin_length = 45;
    for (int degrees = 0; degrees < 360; degrees += 10) {
        const Vec2 bearing = ui::clock_hand(radians(static_cast<float>(degrees)));
        EXPECT_TRUE(hud_bounds.grown(-pin_length).contains(view::arrow_spot(hud_bounds, bearing)));
    }
}

}  // namespace
}  // namespace recess::hoops
