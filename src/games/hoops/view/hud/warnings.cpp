#include "games/hoops/view/hud/warnings.hpp"

#include <fmt/core.h>

#include "games/hoops/rules/hazards.hpp"
#include "games/hoops/view/hud/style.hpp"

namespace recess::hoops {
namespace {

std::string_view danger_at(const Setup& setup, const State& state, const Vec3& feet) {
    for (std::size_t i = 0; i < state.shells.size(); ++i) {
        const Shell& shell = state.shells[i];
        if (shell.ticks > 0 && flat_distance(feet, shell.target) < setup.court.cannons[i].blast_radius)
            return "INCOMING! MOVE!";
    }
    for (const Trapdoor& trapdoor : setup.court.trapdoors) {
        const bool soon =
            to_seconds(ticks_until(trapdoor.opens, state.play_ticks)) < setup.tuning.hazards.warning_s;
        if (soon && is_over(trapdoor, feet)) return "TRAPDOOR! MOVE!";
    }
    return {};
}

}  // namespace

void draw_wind_dial(ui::Canvas& canvas, const Moment& moment) {
    if (moment.setup.court.winds.empty()) return;
    const Vec3& wind = moment.state.wind;
    const ui::Rect card{ui::theme::margin, moment.setup.teams > 2 ? 80.0F : 18.0F, 132,
                        52};  // Under a third score.
    canvas.box(card, ui::theme::corner, ui::theme::card);
    const Vec2 hub = card.from_left(28);
    canvas.disc(hub, 20, ui::theme::slate);

    const Vec3 ahead = heading(moment.camera.yaw);
    const Vec3 way = direction_of(wind);
    const Vec2 along{dot(way, right_of(ahead)), -dot(way, ahead)};
    const Vec2 across{-along.y, along.x};
    canvas.line(hub - along * 12.0F, hub + along * 2.0F, 5, ui::theme::cyan);
    canvas.polygon(std::array{hub + along * 16.0F, hub + across * 9.0F, hub - across * 9.0F},
                   ui::theme::cyan);
    canvas.text("WIND", card.from_left(57) - Vec2{0, 11},
                {ui::Font::heading, 14, ui::theme::muted, ui::Align::left, 1});
    canvas.text(fmt::format("{:.0f} m/s", length(wind)), card.from_left(57) + Vec2{0, 9},
                {.font = ui::Font::heading, .size = 21});
}

void draw_danger(ui::Canvas& canvas, const Moment& moment) {
    const Player* player = viewer_of(moment);
    if (!moment.playing || !player || !in_play(moment.state) || player->down_ticks > 0) return;
    const std::string_view words = danger_at(moment.setup, moment.state, player->position);
    if (words.empty()) return;
    constexpr ui::TextStyle style{ui::Font::heading, 24, ui::theme::paper, ui::Align::centre, 1};
    const Vec2 centre = canvas.bounds().at(0.5F, 0.61F);
    const ui::Canvas::Layer throb(canvas, {.scale = 1 + 0.05F * sine(16 * moment.time_s), .pivot = centre});
    canvas.card(ui::Rect::around(centre, {canvas.measure(words, style) + 40, 42}), 21, ui::theme::bad);
    canvas.text(words, centre, style);
}

}  // namespace recess::hoops
