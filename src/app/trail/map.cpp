#include "app/trail/map.hpp"

#include <algorithm>
#include <vector>

namespace recess::app {
namespace {

constexpr ui::Colour map_road = ui::rgb(0xF6F1E4);
constexpr ui::Colour map_shade = ui::rgb(0x2B6CB0);

/// Heights lean up the page, so that a climb on one spot shows.
Vec2 from_above(const Vec3& position) {
    constexpr float lean = 0.45F;
    return {position.x, position.z - position.y * lean};
}

std::vector<Vec2> fitted_places(const track::Path& path, const ui::Rect& room) {
    std::vector<Vec2> places;
    Vec2 least = from_above(path.points.front().position);
    Vec2 most = least;
    for (const track::Point& point : path.points) {
        least = glm::min(least, places.emplace_back(from_above(point.position)));
        most = glm::max(most, places.back());
    }
    const Vec2 fits = room.size() / glm::max(most - least, 1.0F);
    for (Vec2& place : places)
        place = room.centre() + (place - (least + most) / 2.0F) * std::min(fits.x, fits.y);
    return places;
}

void draw_map_road(ui::Canvas& canvas, Vec2 from, Vec2 to, float width, const track::Dangers& dangers) {
    canvas.line(from, to, width, glm::mix(map_road, ui::theme::bad, 0.6F * square(dangers.enemies)));
    const float room = distance(from, to) / (1.6F * width);
    const auto holes = static_cast<int>(room * dangers.holes * 0.7F);
    for (int hole = 1; hole <= holes; ++hole) {
        const float along = static_cast<float>(hole) / static_cast<float>(holes + 1);
        canvas.disc(glm::mix(from, to, along), width * 0.22F, map_shade);
    }
}

void draw_map_end(ui::Canvas& canvas, Vec2 place, float radius, const ui::Colour& colour) {
    canvas.disc(place, radius * 1.3F, ui::theme::ink);
    canvas.disc(place, radius, colour);
}

}  // namespace

void draw_trail_map(ui::Canvas& canvas, const ui::Rect& rect, const track::Path& path) {
    const float side = std::min(rect.width, rect.height);
    canvas.box(rect, std::min(side / 6, 16.0F), {ui::rgb(0x4FA9EE), ui::rgb(0xA5DCFA)});
    if (path.points.empty()) return;

    const float width = std::clamp(side / 20, 3.0F, 9.0F);
    const std::vector<Vec2> places = fitted_places(path, rect.grown(-side * 0.08F - 2 * width));
    const Vec2 drop{0, width * 0.45F};
    for (std::size_t i = 1; i < places.size(); ++i) {
        canvas.line(places[i - 1] + drop, places[i] + drop, width * 1.25F, map_shade);
    }
    for (std::size_t i = 1; i < places.size(); ++i) {
        const track::Dangers& from = path.points[i - 1].dangers;
        const track::Dangers& to = path.points[i].dangers;
        draw_map_road(canvas, places[i - 1], places[i], width,
                      {(from.enemies + to.enemies) / 2, (from.holes + to.holes) / 2});
    }
    if (side > 120) {
        for (const Vec2 place : places) canvas.disc(place, width * 0.8F, map_road);
    }
    draw_map_end(canvas, places.front(), width, ui::theme::good);
    draw_map_end(canvas, places.back(), width, ui::theme::gold);
}

}  // namespace recess::app
