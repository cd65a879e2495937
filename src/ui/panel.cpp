#include "ui/panel.hpp"

#include <array>

namespace recess::ui {
namespace {

constexpr Paint panel_paint{theme::navy, theme::ink};

}  // namespace

void draw_panel(Canvas& canvas, const Rect& rect) {
    constexpr float radius = 28;
    canvas.shadow(rect, radius, 22, 0.5F);
    canvas.box(rect, radius, panel_paint);
    canvas.frame(rect, radius, 1.5F, faded(theme::paper, 0.12F));
}

void draw_side_panel(Canvas& canvas, float width) {
    constexpr float slant = 22;
    const float bottom = canvas.bounds().height + 1;
    const Vec2 high{width + slant, -1};
    const Vec2 low{width - slant, bottom};
    canvas.polygon(std::array{Vec2{-1, -1}, high, low, Vec2{-1, bottom}}, panel_paint);
}

}  // namespace recess::ui
