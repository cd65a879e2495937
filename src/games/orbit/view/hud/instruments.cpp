#include "games/orbit/view/hud/instruments.hpp"

#include <fmt/core.h>

#include <array>
#include <cmath>

#include "games/orbit/rules/harm.hpp"
#include "ui/prompts.hpp"

namespace recess::orbit {
namespace {

constexpr float radar_radius = 68;
constexpr float radar_range_m = 340;

/// In `cells`, which for a shield or a hull are a torpedo each.
void draw_gauge(ui::Canvas& canvas, const ui::Rect& row, std::string_view label, float share, int cells,
                const ui::Colour& colour) {
    constexpr float label_width = 56;
    canvas.text(label, row.from_left(0),
                {.font = ui::Font::heading, .size = 13, .colour = ui::theme::muted, .tracking = 0.8F});
    const float pitch = (row.width - label_width + 3) / static_cast<float>(cells);
    for (int cell = 0; cell < cells; ++cell) {
        ui::Rect bar{row.x + label_width + pitch * static_cast<float>(cell), row.y, pitch - 3, row.height};
        canvas.box(bar, 4, ui::faded(ui::theme::slate, 0.7F));
        bar.width *= ramp(0, 1, share * static_cast<float>(cells) - static_cast<float>(cell));
        if (bar.width > 1) canvas.box(bar, 4, {glm::mix(colour, ui::theme::paper, 0.3F), colour});
    }
}

/// Where something is on the radar, from its middle. What is out of range sits on the rim.
Vec2 radar_spot(const Motion& own, const Vec3& position) {
    const Vec3 apart = (position - own.position) / radar_range_m;
    const Vec2 spot{dot(apart, own.right()), -dot(apart, own.nose)};
    return spot / std::max(length(spot), 1.0F) * (radar_radius - 7);
}

void draw_radar_bodies(ui::Canvas& canvas, Vec2 centre, const Readings& now) {
    const Sky sky(now.setup.system, now.state.tick);
    for (const Globe& body : sky.bodies()) {
        const Vec2 spot = radar_spot(now.own(), body.position);
        const float radius =
            std::min(body.radius / radar_range_m * radar_radius, radar_radius - 3 - length(spot));
        const bool sun = &body == sky.bodies().data();
        canvas.disc(centre + spot, std::max(radius, 2.0F),
                    ui::faded(sun ? ui::theme::gold : ui::theme::muted, 0.35F));
    }
}

void draw_blip(ui::Canvas& canvas, Vec2 centre, const Readings& now, int ship) {
    const Vec3& position = now.state.ships[ship].position;
    const Vec2 foot = radar_spot(now.own(), position);
    const float height = dot(position - now.own().position, now.own().top) / radar_range_m;
    Vec2 head = foot - Vec2{0, std::clamp(height * 30, -13.0F, 13.0F)};
    head *= std::min((radar_radius - 7) / std::max(length(head), 1.0F), 1.0F);
    canvas.line(centre + foot, centre + head, 1.5F, ui::faded(now.colour_of(ship), 0.7F));
    canvas.disc(centre + head, 4, now.colour_of(ship));
    if (!now.is_foe(ship)) canvas.disc(centre + head, 2.2F, ui::theme::ink);
}

}  // namespace

void draw_gauges(ui::Canvas& canvas, const Readings& now) {
    constexpr std::array<std::string_view, 4> engine_words{"", "BOOST", "BRAKE", "ENGINES OFF"};
    const Ship& own = now.own();
    const Tuning& tuning = now.setup.tuning;
    const auto cells = [&](float whole) {
        return std::clamp(static_cast<int>(std::ceil(whole / std::max(tuning.torpedo.damage, 1.0F))), 1, 8);
    };
    const ui::Rect card{ui::theme::margin, canvas.bounds().height - ui::theme::margin - 116, 214, 116};
    const float shield = tuning.ship.shield * strength_of(now.setup, now.pilot);
    const float hull = tuning.ship.hull * strength_of(now.setup, now.pilot);
    const bool critical = own.hull + own.shield <= tuning.torpedo.damage;
    canvas.card(card);
    if (critical)
        canvas.frame(card, ui::theme::corner, 2.5F,
                     ui::faded(ui::theme::bad, 0.7F + 0.3F * sine(8 * now.time_s)));

    const Vec2 top = card.at(0, 0) + Vec2{16, 24};
    const float written = canvas.text(fmt::format("{:.0f}", length(own.velocity)), top,
                                      {.font = ui::Font::heading, .size = 26, .tabular = true});
    canvas.text("m/s", top + Vec2{written + 5, 3}, {.size = 12, .colour = ui::theme::muted});
    canvas.text(engine_words[static_cast<std::size_t>(own.engine)], {card.right() - 16, top.y + 2},
                {ui::Font::heading, 14, ui::theme::gold, ui::Align::right, 0.8F});
    const ui::Rect row{top.x, top.y + 21, card.width - 32, 13};
    draw_gauge(canvas, row, "SHIELD", own.shield / std::max(shield, 1.0F), cells(shield), ui::theme::cyan);
    draw_gauge(canvas, row.moved({0, 21}), "HULL", own.hull / hull, cells(hull),
               critical ? ui::theme::bad : ui::theme::paper);
    draw_gauge(canvas, row.moved({0, 42}), "BOOST", own.tank, 1, ui::theme::orange);
}

void draw_radar(ui::Canvas& canvas, const Readings& now) {
    const Vec2 centre = canvas.snap(canvas.bounds().at(1, 1) - Vec2(ui::theme::margin + radar_radius));
    canvas.card(ui::Rect::around(centre, Vec2(2 * radar_radius)), radar_radius);
    const float reach = radar_radius - 4;
    canvas.polygon(std::array{centre, centre + ui::clock_hand(-0.7F) * reach,
                              centre + ui::clock_hand(-0.35F) * reach, centre + ui::clock_hand(0) * reach,
                              centre + ui::clock_hand(0.35F) * reach, centre + ui::clock_hand(0.7F) * reach},
                   {ui::faded(ui::theme::cyan, 0.03F), ui::faded(ui::theme::cyan, 0.22F)});
    canvas.arc(centre, radar_radius / 2, 0, 2 * pi, 1, ui::theme::slate);
    canvas.arc(centre, radar_radius - 1.5F, 0, 2 * pi, 2.5F, ui::theme::slate);
    draw_radar_bodies(canvas, centre, now);
    for (int ship = 0; ship < std::ssize(now.state.ships); ++ship) {
        if (ship != now.pilot && now.state.ships[ship].flying) draw_blip(canvas, centre, now, ship);
    }
    canvas.polygon(std::array{centre + Vec2{0, -6}, centre + Vec2{4.5F, 5}, centre + Vec2{-4.5F, 5}},
                   ui::theme::paper);
}

void draw_respawn_wait(ui::Canvas& canvas, const Readings& now, const Prompts& prompts) {
    const Ship& own = now.own();
    const MatchTuning& tuning = now.setup.tuning.match;
    const ui::Rect card =
        ui::Rect::around(canvas.snap(canvas.bounds().at(0.5F, 1) - Vec2{0, 120}), {330, 80});
    const Vec2 dial = card.from_left(44);
    const Vec2 words = card.from_left(86);
    constexpr ui::TextStyle heading{.font = ui::Font::heading, .size = 23, .tracking = 0.8F};
    constexpr ui::TextStyle aside{.size = 14, .colour = ui::theme::muted};
    canvas.card(card);
    canvas.arc(dial, 24, 0, 2 * pi, 5, ui::theme::slate);
    if (own.respawn_ticks == 0) {
        canvas.icon(ui::Icon::cross, dial, 20, ui::theme::bad);
        canvas.text("NO SPARE SHIPS", words - Vec2{0, 12}, heading);
        canvas.text("Clearing the wave earns one", words + Vec2{0, 16}, aside);
        return;
    }
    const float left_s = to_seconds(own.respawn_ticks);
    canvas.arc(dial, 24, 0, 2 * pi * ramp(0, tuning.respawn_s, left_s), 5, ui::theme::gold);
    canvas.text(fmt::format("{:.0f}", std::ceil(left_s)), dial,
                {ui::Font::heading, 26, ui::theme::paper, ui::Align::centre});
    canvas.text("NEW SHIP COMING", words - Vec2{0, 14}, heading);
    const bool ready = now.playing && to_seconds(own.age_ticks) >= tuning.early_respawn_s;
    if (ready) {
        ui::draw_hints(canvas, std::array{ui::Hint{prompts[Action::fire], "Fly now"}}, words + Vec2{0, 17});
    } else {
        canvas.text("Warming up the engines", words + Vec2{0, 16}, aside);
    }
}

}  // namespace recess::orbit
