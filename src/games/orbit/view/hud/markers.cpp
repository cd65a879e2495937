#include "games/orbit/view/hud/markers.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "games/orbit/rules/harm.hpp"
#include "games/orbit/view/hud/news.hpp"
#include "games/orbit/view/hud/sights.hpp"
#include "physics/spheres.hpp"
#include "view/hud/pins.hpp"

namespace recess::orbit {
namespace {

constexpr float named_within_m = 230;
constexpr int most_arrows = 4;
constexpr Vec2 tag_size{76, 34};

bool is_eclipsed(const Sky& sky, const Vec3& eye, const Vec3& point) {
    return std::ranges::any_of(sky.bodies(), [&](const Globe& body) {
        return physics::first_touch(eye - body.position, point - body.position, body.radius).has_value();
    });
}

/// The hull, and then the shield.
void draw_health(ui::Canvas& canvas, const ui::Rect& bar, const Readings& now, int ship) {
    const Ship& it = now.state.ships[ship];
    const ShipTuning& whole = now.setup.tuning.ship;
    const float scale = bar.width / ((whole.shield + whole.hull) * strength_of(now.setup, ship));
    const float hull = std::min(it.hull * scale, bar.width);
    const float both = std::min((it.hull + it.shield) * scale, bar.width);
    canvas.box(bar.grown(1.5F), 3.5F, ui::theme::card);
    canvas.box({bar.x, bar.y, both, bar.height}, 2,
               it.protection_ticks > 0 ? ui::theme::gold : ui::theme::cyan);
    canvas.box({bar.x, bar.y, hull, bar.height}, 2,
               it.protection_ticks > 0 ? ui::theme::gold : ui::theme::paper);
}

void draw_tag(ui::Canvas& canvas, const Readings& now, int ship, Vec2 foot) {
    const bool ally = now.pilot != nobody && !now.is_foe(ship);
    const ui::TextStyle style{.font = ui::Font::strong,
                              .size = 13,
                              .colour = glm::mix(now.colour_of(ship), ui::theme::paper, 0.4F),
                              .align = ui::Align::centre,
                              .max_width = 110,
                              .outline = 2};
    const float width = canvas.text(pilot_name(now.roster, ship), foot - Vec2{0, 17}, style);
    if (ally) canvas.icon(ui::Icon::people, foot - Vec2{width / 2 + 11, 17}, 13, style.colour);
    draw_health(canvas, ui::Rect::around(foot - Vec2{0, 3}, {44, 4}), now, ship);
}

/// An enemy's points down at it, and an ally's is a dot.
void draw_far_marker(ui::Canvas& canvas, const Readings& now, int ship, Vec2 foot) {
    if (now.pilot == nobody || now.is_foe(ship))
        return draw_chevron(canvas, foot, {0, 1}, 6, now.colour_of(ship));
    canvas.disc(foot, 4.5F, ui::theme::card);
    canvas.disc(foot, 3, now.colour_of(ship));
}

/// Four corners, about the ship that the lead marker belongs to.
void draw_brackets(ui::Canvas& canvas, Vec2 centre, float reach, const ui::Colour& colour) {
    for (const Vec2 corner : {Vec2{1, 1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{-1, -1}}) {
        const Vec2 point = centre + corner * reach;
        canvas.line(point, point - Vec2{corner.x * 6, 0}, 2, colour);
        canvas.line(point, point - Vec2{0, corner.y * 6}, 2, colour);
    }
}

/// Larger the nearer the enemy, and doubled for one that has the pilot in its sights.
void draw_enemy_arrow(ui::Canvas& canvas, const view::Lens& lens, const Readings& now, int ship) {
    const Ship& it = now.state.ships[ship];
    const Vec3 apart = now.own().position - it.position;
    const float nearness = ramp(320, 50, length(apart));
    const Vec2 bearing = lens.bearing(it.position);
    const Vec2 spot = view::arrow_spot(canvas.bounds().grown(40), bearing);
    const float size = mix(8.0F, 14.0F, nearness);
    draw_chevron(canvas, spot, bearing, size, now.colour_of(ship));
    if (nearness > 0.5F && dot(direction_of(apart), it.nose) > 0.93F)
        draw_chevron(canvas, spot - bearing * size * 1.1F, bearing, size, ui::theme::bad);
}

std::vector<int> others_nearest_first(const Readings& now) {
    std::vector<int> ships;
    for (int ship = 0; ship < std::ssize(now.state.ships); ++ship) {
        if (ship != now.pilot && now.state.ships[ship].flying) ships.push_back(ship);
    }
    std::ranges::sort(ships, {}, [&](int ship) {
        return now.shot && now.shot->target == ship
                   ? 0
                   : length(now.state.ships[ship].position - now.camera.position);
    });
    return ships;
}

}  // namespace

void draw_markers(ui::Canvas& canvas, const view::Lens& lens, const Readings& now) {
    const Sky sky(now.setup.system, now.state.tick);
    std::vector<ui::Rect> tags;
    int arrows = 0;
    for (const int ship : others_nearest_first(now)) {
        const Vec3& position = now.state.ships[ship].position;
        const std::optional<Vec2> centre = lens.project(position);
        if (!centre || !canvas.bounds().contains(*centre)) {
            if (now.in_flight() && now.is_foe(ship) && arrows++ < most_arrows)
                draw_enemy_arrow(canvas, lens, now, ship);
            continue;
        }
        const bool targeted = now.shot && now.shot->target == ship;
        const bool eclipsed = is_eclipsed(sky, now.camera.position, position);
        const float reach =
            std::clamp(1.3F * now.setup.tuning.ship.radius * lens.scale_at(position), 13.0F, 90.0F);
        const Vec2 foot = canvas.snap(*centre - Vec2{0, reach + 5});
        const ui::Rect tag = ui::Rect::around(foot - Vec2{0, 12}, tag_size);
        const bool near = targeted || length(position - now.camera.position) < named_within_m;
        const ui::Canvas::Layer fade(canvas, {eclipsed ? 0.5F : 1});
        if (targeted) draw_brackets(canvas, *centre, reach, ui::faded(ui::theme::paper, 0.85F));
        if (near && !eclipsed &&
            std::ranges::none_of(tags, [&](const ui::Rect& it) { return it.overlaps(tag); })) {
            tags.push_back(tag);
            draw_tag(canvas, now, ship, foot);
        } else {
            draw_far_marker(canvas, now, ship, foot);
        }
    }
}

}  // namespace recess::orbit
