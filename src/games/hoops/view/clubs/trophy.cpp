#include "games/hoops/view/clubs/trophy.hpp"

#include <algorithm>
#include <cmath>

#include "gfx/color.hpp"
#include "ui/icon.hpp"
#include "ui/outline.hpp"
#include "ui/theme.hpp"

namespace recess::hoops {
namespace {

/// Polished gold, by how far across a round part a point is, from −1 to 1.
ui::Colour gilding(float across) {
    const ui::Colour lit = glm::mix(ui::rgb(0xFFCF3F), ui::rgb(0xD9820F), smooth_ramp(-0.1F, 0.75F, across));
    const ui::Colour rimmed = glm::mix(lit, ui::rgb(0xF7B32B), smooth_ramp(0.72F, 0.95F, std::abs(across)));
    return glm::mix(rimmed, ui::rgb(0xFFF6CC), smooth_ramp(0.2F, 0.08F, std::abs(across + 0.5F)));
}

/// Half the width of the bowl and the stem at a height.
float cup_girth(float y) {
    const float bowl = 0.47F * std::sqrt(std::max(1 - square(std::max(y + 0.32F, 0.0F) / 0.56F), 0.0F));
    return std::max(bowl, 0.07F + 0.22F * square(ramp(0.3F, 0.6F, y)));
}

ui::Colour trophy_at(Vec2 at, float pixel) {
    using ui::outline::to_box;
    using ui::outline::to_circle;
    ui::Colour colour{};
    const auto lay = [&](float distance, const ui::Colour& paint, float outline = 0.022F) {
        colour = glm::mix(colour, ui::theme::ink,
                          outline > 0 ? ramp(pixel / 2, -pixel / 2, distance - outline) : 0);
        colour = glm::mix(colour, paint, ramp(pixel / 2, -pixel / 2, distance));
    };
    const Vec2 half = ui::outline::mirrored(at);
    const Vec2 ball{0, -0.64F};
    const float girth = cup_girth(at.y);
    const float slope = (cup_girth(at.y + 0.01F) - cup_girth(at.y - 0.01F)) / 0.02F;

    lay(std::abs(to_circle(half, {0.5F, -0.17F}, 0.22F)) - 0.045F, gilding(at.x / 1.2F));
    lay(to_circle(at, ball, 0.31F), ui::rgb(0xA85E08));
    lay(0.32F * ui::icon_distance(ui::Icon::ball, (at - ball) / 0.32F), gilding(at.x / 0.31F), 0);
    lay(std::max({(half.x - girth) / std::sqrt(1 + square(slope)), -0.48F - at.y, at.y - 0.62F}),
        gilding(at.x / girth));
    lay(to_box(at, {0, -0.47F}, {0.52F, 0.045F}, 0.045F), gilding(at.x / 0.52F));
    lay(to_box(at, {0, 0.3F}, {0.14F, 0.035F}, 0.035F), gilding(at.x / 0.14F));
    lay(to_box(at, {0, 0.75F}, {0.38F, 0.15F}, 0.04F),
        glm::mix(ui::theme::slate, ui::theme::ink, ramp(-0.3F, 0.7F, at.x)));
    lay(to_box(at, {0, 0.91F}, {0.46F, 0.04F}, 0.03F), gilding(at.x / 0.46F));
    lay(to_box(at, {0, 0.73F}, {0.22F, 0.06F}, 0.02F), gilding(at.x / 0.3F), 0);
    return colour;
}

}  // namespace

gfx::Image paint_trophy(int side_px) {
    gfx::Image image({side_px, side_px});
    gfx::for_each_cell(image.size, [&](int x, int y, Vec2 uv) {
        image.at(x, y) = gfx::to_pixel(trophy_at(2.0F * uv - 1.0F, 2 / static_cast<float>(side_px)));
    });
    return image;
}

}  // namespace recess::hoops
