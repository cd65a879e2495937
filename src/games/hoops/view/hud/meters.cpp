#include "games/hoops/view/hud/meters.hpp"

#include <fmt/core.h>

#include "games/hoops/rules/pass.hpp"
#include "games/hoops/rules/shot.hpp"
#include "games/hoops/view/hud/style.hpp"
#include "ui/prompts.hpp"

namespace recess::hoops {
namespace {

constexpr float meter_height = 62;
constexpr float power_linger_s = 0.6F;
constexpr ui::TextStyle meter_label{.font = ui::Font::heading, .size = 15, .tracking = 1};

float meters_top(const ui::Canvas& canvas) {
    return canvas.bounds().bottom() - ui::theme::margin - meter_height;
}

void draw_dash_pip(ui::Canvas& canvas, Vec2 centre, float filled, float swell) {
    constexpr float radius = 20;
    if (filled >= 1) {
        canvas.disc(centre, radius + 4 * swell, glm::mix(ui::theme::cyan, ui::theme::paper, swell));
        canvas.icon(ui::Icon::dash, centre, 20, ui::theme::ink);
        return;
    }
    canvas.arc(centre, radius - 2, 0, 2 * pi, 4, ui::faded(ui::theme::paper, 0.2F));
    canvas.arc(centre, radius - 2, 0, 2 * pi * filled, 4, ui::theme::cyan);
    canvas.icon(ui::Icon::dash, centre, 20, ui::faded(ui::theme::muted, 0.6F));
}

void draw_dashes(ui::Canvas& canvas, const Moment& moment, const Player& player, const input::Prompt& prompt,
                 float refilled) {
    constexpr float pitch = 46;
    const DashTuning& tuning = moment.setup.tuning.dash;
    if (tuning.count <= 0) return;
    const float pips = static_cast<float>(tuning.count) * pitch;
    const float legend = moment.playing ? std::max(ui::prompt_width(canvas, prompt), 44.0F) + 14 : 0;
    const ui::Rect card{ui::theme::margin, meters_top(canvas), pips + legend + 18, meter_height};
    canvas.card(card, 20);
    for (int i = 0; i < tuning.count; ++i) {
        const float refill =
            i == player.dashes ? ramp(0, tuning.refill_s, to_seconds(player.refill_ticks)) : 0;
        draw_dash_pip(canvas, canvas.snap(card.from_left(32 + static_cast<float>(i) * pitch)),
                      i < player.dashes ? 1 : refill, i == player.dashes - 1 ? square(refilled) : 0);
    }
    if (!moment.playing) return;
    const Vec2 middle = card.from_right(legend / 2 + 7);
    ui::TextStyle label = meter_label;
    label.align = ui::Align::centre;
    canvas.text("DASH", middle - Vec2{0, 14}, label);
    ui::draw_prompt(canvas, prompt, middle + Vec2{-ui::prompt_width(canvas, prompt) / 2, 10});
}

/// The part of `bar` between two levels, rounded only where the bar is.
void draw_zone(ui::Canvas& canvas, const ui::Rect& bar, float from, float to, const ui::Colour& colour) {
    if (to <= from) return;
    const ui::Canvas::Clip clip(canvas, {bar.at(from, 0).x, bar.y, bar.width * (to - from), bar.height});
    canvas.box(bar, bar.height / 2, colour);
}

/// Lit up to `level`, and dim beyond it.
void draw_lit_zone(ui::Canvas& canvas, const ui::Rect& bar, float from, float to, float level,
                   const ui::Colour& colour) {
    const float edge = std::clamp(level, from, to);
    draw_zone(canvas, bar, from, edge, colour);
    draw_zone(canvas, bar, edge, to, glm::mix(colour, ui::theme::ink, 0.45F));
}

void draw_power(ui::Canvas& canvas, const Moment& moment, const Meters::Power& power, bool held) {
    const ui::Rect card{canvas.bounds().centre().x - 150, meters_top(canvas), 300, meter_height};
    const ui::Rect bar{card.x + 14, card.y + 31, card.width - 28, 18};
    canvas.card(card, 20);
    canvas.text(power.pass ? "PASS" : "POWER", card.at(0, 0) + Vec2{16, 16}, meter_label);
    const auto note = [&](std::string_view words, const ui::Colour& colour) {
        canvas.text(words, card.at(1, 0) + Vec2{-16, 16},
                    {ui::Font::heading, 15, colour, ui::Align::right, 1, 190});
    };

    if (power.pass) {
        draw_lit_zone(canvas, bar, 0, 1, power.level, ui::theme::cyan);
        if (power.receiver != nobody) {
            note(fmt::format("to {}", name_of(moment.roster, power.receiver)), ui::theme::cyan);
        }
    } else {
        const float half = moment.setup.tuning.shot.power.green_half_width;
        const float low = std::clamp(power.green - half, 0.0F, 1.0F);
        const float high = std::clamp(power.green + half, low, 1.0F);
        const ui::Rect window{bar.at(low, 0).x, bar.y, bar.width * (high - low), bar.height};
        const bool on_green = power.level >= low && power.level <= high;
        const Signals signals = signals_of(moment);
        draw_lit_zone(canvas, bar, 0, low, power.level, ui::theme::blue);
        draw_lit_zone(canvas, bar, high, 1, power.level, signals.bad);
        canvas.box(window.grown(2), 6, glm::mix(signals.good, ui::theme::ink, on_green ? 0 : 0.15F));
        if (signals.marked) canvas.icon(ui::Icon::tick, window.centre(), 14, ui::theme::ink);
        canvas.frame(window.grown(3), 7, 2, ui::theme::paper);
        if (held && moment.playing && on_green) note("RELEASE!", signals.good);
        if (held && moment.playing && power.level > high) note("TOO STRONG", signals.bad);
    }
    const Vec2 needle = canvas.snap(bar.at(power.level, 0.5F));
    canvas.box(ui::Rect::around(needle, {10, 32}), 4, ui::theme::ink);
    canvas.box(ui::Rect::around(needle, {6, 28}), 2, ui::theme::paper);
}

}  // namespace

void Meters::update(const Moment& moment, float delta_s) {
    linger_s_ = approach(linger_s_, 0, delta_s);
    refilled_ = approach(refilled_, 0, delta_s / 0.35F);
    const Player* player = viewer_of(moment);
    if (!player) return;
    if (dashes_ >= 0 && player->dashes > dashes_ && !moment.cut) refilled_ = 1;
    dashes_ = player->dashes;

    if (player->charge_ticks == 0 || (player->grip != Grip::aim && player->grip != Grip::pass)) return;
    const Setup& setup = moment.setup;
    const bool passing = player->grip == Grip::pass;
    linger_s_ = power_linger_s;
    power_ = {.level = charge_level(setup.tuning, *player),
              .green = green_power(setup.tuning.shot, shot_distance(setup, moment.state, moment.viewer)),
              .pass = passing,
              .receiver = passing ? pass_receiver(setup, moment.state, moment.viewer) : nobody};
}

void Meters::draw(ui::Canvas& canvas, const Moment& moment, const Prompts& prompts) const {
    const Player* player = viewer_of(moment);
    if (!player || !(moment.playing || moment.first_person)) return;
    draw_dashes(canvas, moment, *player, prompts[Action::dash], refilled_);
    if (linger_s_ == 0) return;
    const ui::Canvas::Layer fade(canvas, {ramp(0, 0.15F, linger_s_)});
    draw_power(canvas, moment, power_, player->charge_ticks > 0);
}

}  // namespace recess::hoops
