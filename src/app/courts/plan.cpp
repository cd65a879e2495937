#include "app/courts/plan.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "ui/layout.hpp"

namespace recess::app {
namespace {

struct PlanColours {
    ui::Colour ground;
    ui::Colour apron;
    ui::Colour floor;
    ui::Colour key;
};

/// By Scenery.
constexpr std::array<PlanColours, 3> plan_colours{
    {{ui::rgb(0x7BBF5A), ui::rgb(0xD2846A), ui::rgb(0x2F8F9D), ui::rgb(0xF2C57C)},
     {ui::rgb(0x1E1E58), ui::rgb(0x5B4A8C), ui::rgb(0x33406B), ui::rgb(0xC0589C)},
     {ui::rgb(0x14142E), ui::rgb(0x8C8CB0), ui::rgb(0x54589C), ui::rgb(0xD0D0EC)}}};

}  // namespace

void draw_court_plan(ui::Canvas& canvas, const ui::Rect& rect, const hoops::Court& court) {
    const PlanColours& colours = plan_colours.at(static_cast<std::size_t>(court.scenery));
    const Vec2 cage{court.cage.length, court.cage.width};
    const float scale = std::min((rect.width - 10) / cage.x, (rect.height - 10) / cage.y);
    const auto at = [&](Vec2 spot) { return rect.centre() + Vec2{spot.y, -spot.x} * scale; };
    const auto patch = [&](Vec2 spot, Vec2 size) { return ui::Rect::around(at(spot), size * scale); };

    canvas.box(rect, 9, colours.ground);
    const ui::Canvas::Clip clip(canvas, rect.grown(-2));
    const hoops::Lines& lines = court.lines;
    const ui::Colour paint = ui::faded(ui::theme::paper, 0.8F);
    canvas.box(patch({}, cage), 3, colours.apron);
    canvas.box(patch({}, {lines.length, lines.width}), 1, colours.floor);
    for (const float end : {-0.5F, 0.5F})
        canvas.box(patch({0, end * (lines.length - lines.key_length)}, {lines.key_length, lines.key_width}),
                   1, colours.key);
    canvas.frame(patch({}, {lines.length, lines.width}), 1, 1, paint);
    canvas.line(at({0.5F * lines.width - 0.3F, 0}), at({0.3F - 0.5F * lines.width, 0}), 1, paint);
    canvas.arc(at({}), lines.circle_radius * scale, 0, 2 * pi, 1, paint);

    const auto mark = [&](Vec2 spot, float radius, const ui::Colour& colour) {
        canvas.disc(at(spot), radius + 1, ui::theme::ink);
        canvas.disc(at(spot), radius, colour);
    };
    for (const hoops::PlacedProp& it : court.props)
        mark({it.position.x, it.position.z}, 1.5F, ui::theme::good);
    for (const hoops::Trapdoor& it : court.trapdoors) {
        canvas.box(patch(it.position, Vec2(it.size)), 1, ui::theme::ink);
        canvas.frame(patch(it.position, Vec2(it.size)), 1, 1, ui::theme::gold);
    }
    for (const hoops::Trampoline& it : court.trampolines)
        mark(it.position, it.radius * scale, ui::theme::cyan);
    for (const hoops::Cannon& it : court.cannons) mark(it.position, 2.5F, ui::theme::bad);
    for (int end = 0; end < std::ssize(court.hoops); ++end) {
        const Vec3 ring = hoops::hoop_of(court, end).ring;
        mark({ring.x, ring.z}, 2.5F, ui::theme::orange);
    }
}

std::string court_in_brief(const hoops::Court& court) {
    constexpr float earthly = 8;  // m/s².
    std::string brief = fmt::format("{:g} × {:g} m", court.lines.length, court.lines.width);
    const std::size_t hazards = court.trampolines.size() + court.trapdoors.size() + court.cannons.size();
    if (hazards > 0) brief += fmt::format("  ·  {} hazard{}", hazards, hazards == 1 ? "" : "s");
    if (hoops::has_one_hoop(court)) brief += "  ·  one hoop";
    if (!court.winds.empty()) brief += "  ·  wind";
    if (court.gravity < earthly) brief += "  ·  low gravity";
    return brief;
}

void draw_court_row(ui::Canvas& canvas, ui::Rect row, const ShelvedCourt& one) {
    row = row.grown(-7);
    const ui::Rect plan = ui::cut_left(row, 96);
    if (one.court) {
        draw_court_plan(canvas, plan, *one.court);
    } else {
        canvas.box(plan, 9, ui::theme::ink);
        canvas.icon(ui::Icon::cross, plan.centre(), 22, ui::theme::bad);
    }
    ui::TextStyle name{.font = ui::Font::heading, .size = 23, .tracking = 0.3F, .max_width = row.width};
    const Vec2 top_line{0, -10};
    if (!one.shipped) {
        name.max_width -=
            ui::gap +
            canvas.text(
                "Yours", row.from_right(6) + top_line,
                {.font = ui::Font::strong, .size = 13, .colour = ui::theme::gold, .align = ui::Align::right});
    }
    canvas.text(one.name, row.from_left(2) + top_line, name);
    const bool good = one.court && one.problem.empty();
    canvas.text(good ? court_in_brief(*one.court) : "Cannot be played", row.from_left(2) + Vec2{0, 15},
                {.size = 14, .colour = good ? ui::theme::muted : ui::theme::gold, .max_width = row.width});
}

}  // namespace recess::app
