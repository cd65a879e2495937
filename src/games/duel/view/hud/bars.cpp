#include "games/duel/view/hud/bars.hpp"

#include <fmt/core.h>

#include <cmath>
#include <string>

#include "view/hud/badges.hpp"

namespace recess::duel {
namespace {

constexpr float clock_half_width = 44;
constexpr float face_size = 74;
constexpr ui::Colour trough = ui::rgb(0x303858);

/// One fighter's half. Places are given for the left one, from its outer edge, and the right is its mirror
/// image.
struct Wing {
    ui::Canvas& canvas;
    int seat;
    ui::Rect whole;

    ui::Rect rect(float in, float down, float width, float height) const {
        return {seat == 0 ? whole.x + in : whole.right() - in - width, whole.y + down, width, height};
    }

    Vec2 point(float in, float down) const { return rect(in, down, 0, 0).centre(); }
    ui::Align align() const { return seat == 0 ? ui::Align::left : ui::Align::right; }

    /// From the outer end.
    void fill(const ui::Rect& bar, float value, const ui::Paint& paint) const {
        if (value <= 0) return;
        const float width = std::max(bar.width * value / full_bar, 5.0F);
        canvas.box({seat == 0 ? bar.x : bar.right() - width, bar.y, width, bar.height},
                   std::min(width / 2, bar.height / 3), paint);
    }

    /// A thin bar with its name before it.
    ui::Rect meter(float in, float width, std::string_view name, float value,
                   const ui::Colour& colour) const {
        constexpr float name_width = 58;
        canvas.text(name, point(in, 57), {ui::Font::heading, 13, colour, align(), 0.6F});
        const ui::Rect bar = rect(in + name_width, 52, width - name_width, 10);
        canvas.box(bar, 3.5F, trough);
        fill(bar, value, colour);
        return bar;
    }
};

void draw_health(const Wing& wing, const ui::Rect& bar, float health, float lingering, float pulse) {
    const view::TeamBadge& badge = view::badge_of(wing.seat);
    wing.canvas.box(bar, 9, trough);
    if (lingering > health) wing.fill(bar, lingering, ui::theme::paper);
    if (health < 25) return wing.fill(bar, health, glm::mix(ui::theme::bad, ui::rgb(0xFFA0A0), 0.6F * pulse));
    wing.fill(bar, health, {glm::mix(badge.colour, badge.pale, 0.6F), badge.deep});
}

void draw_meters(const Wing& wing, const Moment& moment, float in, float pulse) {
    const Fighter& fighter = moment.state.fighters[wing.seat];
    const float width = (wing.whole.width - in - 28) / 2;
    const bool worn = fighter.guard < 30;
    wing.meter(in, width, fighter.guard == 0 ? "OPEN!" : "GUARD", fighter.guard,
               worn ? ui::rgb(0xFF6B6F) : ui::theme::cyan);

    const float cost = moment.setup.tuning.energy.special_cost;
    const bool charged = fighter.energy >= cost;
    const ui::Colour colour =
        charged ? glm::mix(ui::theme::gold, ui::theme::paper, 0.5F * pulse) : ui::rgb(0xC0A0FF);
    const ui::Rect bar =
        wing.meter(in + width + 14, width, charged ? "SPECIAL" : "ENERGY", fighter.energy, colour);
    const float notch = wing.seat == 0 ? cost / full_bar : 1 - cost / full_bar;
    wing.canvas.box(ui::Rect::around(bar.at(notch, 0.5F), {3, 10}), 0, ui::theme::ink);
}

void draw_name(const Wing& wing, const Moment& moment, float in) {
    const view::TeamBadge& badge = view::badge_of(wing.seat);
    const std::string_view name = view::name_of(moment.roster, wing.seat);
    // Online, this is how a player learns that a bot is minding the other's seat.
    const char* otherwise = moment.roster.seats[wing.seat].bot ? " (bot)" : "";
    const std::string label = fmt::format("{}{}", name, wing.seat == moment.player() ? " (you)" : otherwise);
    const ui::TextStyle style{.font = ui::Font::strong, .size = 14, .align = wing.align(), .max_width = 200};
    wing.canvas.box(wing.rect(in, 69, wing.canvas.measure(label, style) + 42, 23), 11.5F, badge.deep);
    wing.canvas.icon(badge.icon, wing.point(in + 16, 80.5F), 14, ui::theme::paper);
    wing.canvas.text(label, wing.point(in + 29, 80.5F), style);
}

void draw_wins(const Wing& wing, const Moment& moment) {
    for (int round = 0; round < moment.setup.tuning.match.rounds_to_win; ++round) {
        const Vec2 centre = wing.point(wing.whole.width - 22 - 26 * static_cast<float>(round), 84);
        const bool won = round < moment.state.fighters[wing.seat].wins;
        wing.canvas.icon(ui::Icon::star, centre, 19, ui::theme::ink, 2.5F);
        wing.canvas.icon(ui::Icon::star, centre, 19, won ? ui::theme::gold : ui::rgb(0x6870A0));
    }
}

void draw_clock(ui::Canvas& canvas, const Moment& moment, Vec2 centre) {
    const State& state = moment.state;
    const int seconds = (state.clock_ticks + tick_rate - 1) / tick_rate;
    canvas.card(ui::Rect::around(centre, {2 * clock_half_width - 8, 74}), 20, ui::theme::ink);
    canvas.text(std::to_string(seconds), centre - Vec2{0, 8},
                {.font = ui::Font::heading,
                 .size = 46,
                 .colour = seconds <= 10 ? ui::rgb(0xFF6B6F) : ui::theme::paper,
                 .align = ui::Align::centre,
                 .tabular = true});
    canvas.text(fmt::format("ROUND {}", state.round), centre + Vec2{0, 23},
                {ui::Font::heading, 13, ui::theme::gold, ui::Align::centre, 0.6F});
}

}  // namespace

void Bars::update(const Moment& moment) {
    constexpr float draining_per_s = 60;
    for (const int seat : {0, 1}) {
        const Fighter& fighter = moment.state.fighters[seat];
        const bool settled = to_seconds(fighter.rest_ticks) > 0.7F;
        const float drained = settled ? draining_per_s * std::abs(moment.delta_s) : 0;
        lingering_[seat] = moment.cut ? fighter.health : std::max(lingering_[seat] - drained, fighter.health);
    }
}

void Bars::draw(ui::Canvas& canvas, const Moment& moment, view::Portraits& portraits, float top) const {
    constexpr float widest = 580;
    constexpr float in = face_size + 12;
    const bool timed = moment.setup.mode == Mode::match;
    const float middle = canvas.bounds().centre().x;
    const float width = std::min(canvas.bounds().width / 2 - ui::theme::margin - clock_half_width, widest);
    const float pulse = 0.5F + 0.5F * sine(9 * moment.time_s);
    for (const int seat : {0, 1}) {
        const Wing wing{
            canvas,
            seat,
            {seat == 0 ? middle - clock_half_width - width : middle + clock_half_width, top, width, height}};
        canvas.card(wing.rect(face_size / 2, 4, width - face_size / 2, 68), 16);
        const ui::Rect face = wing.rect(0, 0, face_size, face_size + 2);
        canvas.box(face, 20, {view::badge_of(seat).pale, view::badge_of(seat).colour});
        portraits.draw_face(canvas, face, moment.roster.seats[seat].look, seat, 20);
        canvas.frame(face, 20, 3, ui::theme::paper);
        draw_health(wing, wing.rect(in, 14, width - in - 14, 29), moment.state.fighters[seat].health,
                    lingering_[seat], pulse);
        draw_meters(wing, moment, in, pulse);
        draw_name(wing, moment, in);
        if (timed) draw_wins(wing, moment);
    }
    if (timed) draw_clock(canvas, moment, {middle, top + 38});
}

}  // namespace recess::duel
