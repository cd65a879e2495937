// What crests are made of.

#include <algorithm>

#include "games/hoops/view/clubs/crest.hpp"
#include "ui/icon.hpp"
#include "ui/outline.hpp"

namespace recess::hoops {
namespace {

using namespace ui::outline;

float to_oval(Vec2 at, Vec2 centre, Vec2 radii) {
    return (length((at - centre) / radii) - 1) * std::min(radii.x, radii.y);
}

float shield_shape(Vec2 half) {
    const float flank = half.y < -0.05F ? half.x - 0.86F : to_circle(half, {-0.24F, -0.05F}, 1.1F);
    return std::max(flank, -0.98F + 0.22F * half.x - half.y);
}

float wings_shape(Vec2 half) {
    return std::min({to_polygon(half, {{0.16F, -0.1F}, {0.98F, -0.68F}, {0.86F, -0.26F}, {0.2F, 0.12F}}),
                     to_polygon(half, {{0.2F, 0.22F}, {0.84F, -0.14F}, {0.7F, 0.2F}, {0.2F, 0.4F}}),
                     to_polygon(half, {{0.2F, 0.5F}, {0.64F, 0.32F}, {0.48F, 0.6F}, {0.16F, 0.68F}})}) -
           0.02F;
}

float paw_shape(Vec2 half) {
    const float pad =
        std::min(to_oval(half, {0, 0.32F}, {0.4F, 0.42F}), to_circle(half, {0.27F, 0.56F}, 0.3F));
    return std::min(
        {pad, to_oval(half, {0.28F, -0.52F}, {0.22F, 0.33F}), to_oval(half, {0.72F, -0.04F}, {0.2F, 0.28F})});
}

float fox_shape(Vec2 half) {
    const float head = to_polygon(half, {{-0.3F, -0.42F},
                                         {0.26F, -0.42F},
                                         {0.76F, -0.94F},
                                         {0.78F, -0.12F},
                                         {0.96F, 0.18F},
                                         {0.4F, 0.52F},
                                         {0, 0.96F},
                                         {-0.3F, 0.5F}}) -
                       0.02F;
    return cut(head,
               std::min({to_polygon(half, {{0.16F, 0.26F}, {0.28F, 0.04F}, {0.6F, -0.02F}, {0.44F, 0.22F}}),
                         to_polygon(half, {{0.42F, -0.38F}, {0.64F, -0.62F}, {0.64F, -0.24F}}),
                         to_circle(half, {0, 0.68F}, 0.11F)}));
}

float owl_shape(Vec2 half) {
    const float head = std::min(to_oval(half, {0, 0.14F}, {0.9F, 0.76F}),
                                to_polygon(half, {{0.1F, -0.5F}, {0.92F, -0.88F}, {0.8F, -0.1F}}));
    const float eye = std::abs(to_circle(half, {0.39F, 0.02F}, 0.22F)) - 0.095F;
    return cut(head,
               std::min(eye, to_polygon(half, {{-0.16F, 0.38F}, {0, 0.28F}, {0.16F, 0.38F}, {0, 0.7F}})));
}

float bull_shape(Vec2 half) {
    const float head = to_polygon(half, {{-0.3F, -0.28F},
                                         {0.38F, -0.28F},
                                         {0.44F, 0.1F},
                                         {0.26F, 0.52F},
                                         {0.28F, 0.76F},
                                         {0.14F, 0.88F},
                                         {-0.3F, 0.88F}}) -
                       0.07F;
    const float horn = std::max(
        cut(to_circle(half, {0.44F, -0.56F}, 0.52F), to_circle(half, {0.3F, -0.8F}, 0.46F)), -0.96F - half.y);
    const float ear = to_oval(half, {0.62F, 0.1F}, {0.22F, 0.1F});
    return cut(std::min({head, horn, ear}),
               std::min(to_segment(half, {0.16F, 0.17F}, {0.32F, 0.07F}) - 0.055F,
                        to_circle(half, {0.14F, 0.72F}, 0.07F)));
}

float peaks_shape(Vec2 at) {
    const float range =
        to_polygon(at, {{-0.98F, 0.66F}, {-0.24F, -0.8F}, {0.22F, 0.06F}, {0.46F, -0.34F}, {0.98F, 0.66F}});
    return cut(
        range,
        to_path(
            at,
            {{-0.7F, -0.02F}, {-0.42F, -0.2F}, {-0.26F, 0}, {-0.08F, -0.2F}, {0.2F, 0.1F}, {0.02F, 0.4F}}) -
            0.04F);
}

float comet_shape(Vec2 at) {
    return std::min({to_circle(at, {0.38F, 0.38F}, 0.5F),
                     to_polygon(at, {{-0.94F, -0.94F}, {0.3F, 0}, {0, 0.3F}}),
                     to_polygon(at, {{-0.16F, -0.8F}, {0.72F, 0.02F}, {0.3F, 0.2F}}),
                     to_polygon(at, {{-0.8F, -0.16F}, {0.02F, 0.72F}, {0.2F, 0.3F}})});
}

float target_shape(Vec2 at) {
    const Vec2 folded = glm::abs(at);
    const float hairs =
        std::min(to_segment(folded, {0.48F, 0}, {0.9F, 0}), to_segment(folded, {0, 0.48F}, {0, 0.9F})) -
        0.08F;
    return std::min({std::abs(length(at) - 0.68F) - 0.09F, length(at) - 0.22F, hairs});
}

float tower_shape(Vec2 half) {
    const float walls = to_polygon(half, {{-0.3F, -0.92F},
                                          {0.68F, -0.92F},
                                          {0.68F, -0.38F},
                                          {0.46F, -0.18F},
                                          {0.54F, 0.62F},
                                          {0.72F, 0.7F},
                                          {0.72F, 0.92F},
                                          {-0.3F, 0.92F}});
    return cut(walls, std::min({to_box(half, {0.28F, -0.9F}, {0.1F, 0.26F}, 0.02F),
                                to_box(half, {0, 0.85F}, {0.19F, 0.5F}, 0.19F),
                                to_box(half, {0, -0.08F}, {0.08F, 0.18F}, 0.08F)}));
}

float bee_shape(Vec2 half) {
    const float stripes = std::abs(std::abs(half.y - 0.32F) - 0.15F) - 0.05F;
    const float body = cut(to_drop(half, {0, 0.16F}, 0.36F, {0, 1}), stripes);
    const float wing =
        cut(to_drop(half, {0.68F, -0.3F}, 0.29F, {0.1F, -0.14F}), to_circle(half, {0, 0.16F}, 0.42F));
    return std::min({body, wing, to_circle(half, {0, -0.48F}, 0.24F),
                     to_segment(half, {0.08F, -0.66F}, {0.26F, -0.92F}) - 0.04F});
}

}  // namespace

float shape_distance(Shape shape, Vec2 point) {
    const Vec2 half = mirrored(point);
    const Vec2 quarter = glm::abs(point);
    switch (shape) {
        case Shape::shield: return shield_shape(half);
        case Shape::disc: return length(point) - 0.97F;
        case Shape::diamond:
            return to_polygon(half, {{0, -0.88F}, {0.88F, 0}, {0, 0.88F}, {-0.5F, 0}}) - 0.12F;
        case Shape::hexagon: return std::max(quarter.x, dot(quarter, Vec2{0.5F, 0.866F})) - 0.86F;
        case Shape::ring: return std::abs(length(point) - 0.94F) - 0.05F;
        case Shape::band: return quarter.y - 0.3F;
        case Shape::chevron:
            return to_polygon(half, {{-0.3F, 0.22F}, {1, -0.56F}, {1, -0.06F}, {-0.3F, 0.72F}});
        case Shape::star: return ui::icon_distance(ui::Icon::star, point);
        case Shape::ball: return ui::icon_distance(ui::Icon::ball, point);
        case Shape::bolt:
            return to_polygon(point, {{0.36F, -0.98F},
                                      {-0.6F, 0.16F},
                                      {-0.08F, 0.16F},
                                      {-0.36F, 0.98F},
                                      {0.6F, -0.2F},
                                      {0.08F, -0.2F}}) -
                   0.02F;
        case Shape::flame: return ui::icon_distance(ui::Icon::flame, point);
        case Shape::waves: return ui::icon_distance(ui::Icon::waves, point);
        case Shape::crown: return ui::icon_distance(ui::Icon::crown, point);
        case Shape::wings: return wings_shape(half);
        case Shape::paw: return paw_shape(half);
        case Shape::fox: return fox_shape(half);
        case Shape::owl: return owl_shape(half);
        case Shape::bull: return bull_shape(half);
        case Shape::peaks: return peaks_shape(point);
        case Shape::comet: return comet_shape(point);
        case Shape::target: return target_shape(point);
        case Shape::tower: return tower_shape(half);
        case Shape::bee: return bee_shape(half);
        case Shape::moon: break;
    }
    return cut(length(point) - 0.92F, to_circle(point, {0.4F, -0.24F}, 0.74F));
}

}  // namespace recess::hoops
