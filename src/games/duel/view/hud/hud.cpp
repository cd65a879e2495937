#include "games/duel/view/hud/hud.hpp"

#include <fmt/core.h>

#include <cmath>
#include <string>
#include <utility>
#include <vector>

#include "games/duel/view/hud/sights.hpp"
#include "ui/ease.hpp"
#include "ui/panel.hpp"
#include "view/hud/badges.hpp"
#include "view/hud/control_lists.hpp"

namespace recess::duel {
namespace {

constexpr std::string_view fighting_advice =
    "Aim to strike, and to block each ring. Practice lists the specials.";

/// With the key for the right hand too.
view::ControlLine attack_line(const Prompts& prompts, Attack attack) {
    const input::Binding& binding = prompts.keymap[binding_of(action_of(attack))];
    view::ControlLine line{.name = binding_of(action_of(attack)).label};
    for (const input::Control& control : binding.controls) {
        const bool shown = control.kind != input::Control::Kind::none && control.device() == prompts.device;
        if (shown && line.keys.size() < 2) line.keys.push_back(input::prompt(control));
    }
    return line;
}

std::vector<view::ControlLine> control_lines(const Prompts& prompts) {
    const bool pad = prompts.device == input::Device::pad;
    const auto either = [&](Action first, Action second) {
        return pad ? std::vector{prompts[first]} : std::vector{prompts[first], prompts[second]};
    };
    std::vector<view::ControlLine> lines{
        {"Walk", "tap twice to dash", either(Action::left, Action::right)},
        {"Jump, crouch", "", either(Action::jump, Action::crouch)},
        {"Aim", "or look, with a tracker", {input::look_prompt(prompts.device)}},
        {"Block", "hold", {prompts[Action::block]}}};
    for (const Attack attack : all_attacks) lines.push_back(attack_line(prompts, attack));
    return lines;
}

void draw_figures(ui::Canvas& canvas, ui::Rect row, const State& state) {
    const auto figures_of = [](const Statistics& did) {
        return std::array{static_cast<int>(std::lround(did.damage)), did.hits, did.head_hits, did.blocks,
                          did.best_combo};
    };
    constexpr std::array labels{"Damage", "Hits", "To the head", "Blocks", "Best combo"};
    const std::array figures{figures_of(state.fighters[0].statistics),
                             figures_of(state.fighters[1].statistics)};
    for (std::size_t line = 0; line < labels.size(); ++line, row.y += row.height + 4) {
        canvas.box(row, 11, ui::faded(ui::theme::paper, 0.06F));
        canvas.text(labels[line], row.centre(), {ui::Font::strong, 15, ui::theme::muted, ui::Align::centre});
        for (const int seat : {0, 1}) {
            const bool better = figures[seat][line] > figures[other(seat)][line];
            canvas.text(
                std::to_string(figures[seat][line]), row.at(seat == 0 ? 0.13F : 0.87F, 0.5F),
                {ui::Font::heading, 23, better ? ui::theme::gold : ui::theme::paper, ui::Align::centre});
        }
    }
}

void draw_results(ui::Canvas& canvas, const Moment& moment, view::Portraits& portraits,
                  const Prompts& prompts) {
    const State& state = moment.state;
    const int winner = leader(state);
    const ui::Rect panel =
        ui::Rect::around(canvas.bounds().centre() + Vec2{0, 16}, {720, moment.playing() ? 400 : 330});
    ui::draw_panel(canvas, panel);
    const std::string verdict = winner == nobody ? "DRAW"
                                : winner == moment.player()
                                    ? "YOU WIN!"
                                    : fmt::format("{} wins!", view::name_of(moment.roster, winner));
    canvas.title(verdict, panel.at(0.5F, 0), 76,
                 winner == nobody ? ui::theme::gold : view::badge_of(winner).colour);
    canvas.text(fmt::format("{} – {}", state.fighters[0].wins, state.fighters[1].wins),
                panel.at(0.5F, 0) + Vec2{0, 78},
                {ui::Font::heading, 48, ui::theme::paper, ui::Align::centre});
    for (const int seat : {0, 1}) {
        const ui::Rect face =
            ui::Rect::around(panel.at(seat == 0 ? 0.145F : 0.855F, 0) + Vec2{0, 190}, Vec2(148));
        canvas.box(face, 28, {view::badge_of(seat).pale, view::badge_of(seat).colour});
        portraits.draw_face(canvas, face, moment.roster.seats[seat].look, seat, 28);
        if (seat == winner) canvas.icon(ui::Icon::crown, face.at(0.5F, 0) - Vec2{0, 24}, 40, ui::theme::gold);
        canvas.text(view::name_of(moment.roster, seat), face.at(0.5F, 1) + Vec2{0, 24},
                    {.font = ui::Font::heading, .size = 24, .align = ui::Align::centre, .max_width = 170});
    }
    draw_figures(canvas, ui::Rect::around(panel.at(0.5F, 0) + Vec2{0, 133}, {310, 34}), state);
    if (!moment.playing()) return;
    view::draw_rematch(canvas, {panel.x + 28, panel.bottom() - 84, panel.width - 56, 76},
                       prompts[input::rematch_binding], prompts[input::pause_binding]);
}

}  // namespace

void draw_controls_card(ui::Canvas& canvas, Vec2 centre, input::Device device, const input::Keymap& keymap) {
    const Prompts prompts{device, keymap};
    std::vector<view::ControlLine> lines = control_lines(prompts);
    lines.push_back({"Replay", "the last 5 seconds", {prompts[input::instant_replay_binding]}});
    view::draw_controls_card(canvas, centre - view::controls_card_size * 0.5F, lines, fighting_advice);
}

void Hud::update(const Moment& moment) {
    // Match time wavers by a tick or so while it is being blended.
    const float since_s = moment.time_s - std::exchange(last_time_s_, moment.time_s);
    if (since_s < -0.1F || (moment.cut && since_s > 0.5F)) commentary_ = {};
    const float delta_s = std::max(moment.delta_s, 0.0F);
    over_s_ = moment.state.phase == Phase::over ? over_s_ + moment.real_delta_s : 0;
    teaching_left_s_ = approach(teaching_left_s_, 0, delta_s);
    bars_.update(moment);
    if (moment.delta_s >= 0) commentary_.update(moment, delta_s);
    if (moment.setup.mode == Mode::training) training_.update(moment);
}

void Hud::draw(ui::Canvas& canvas, const Moment& moment, view::Portraits& portraits,
               const Prompts& prompts) const {
    const Mode mode = moment.setup.mode;
    const float results = ui::ease_out((over_s_ - 1.2F) / 0.4F);
    if (results < 1) {
        const ui::Canvas::Layer fade(canvas, {1 - results});
        if (mode == Mode::training) {
            draw_hit_volumes(canvas, moment);
            training_.draw(canvas, moment, prompts);
        }
        // A lesson's card has the top of the picture.
        bars_.draw(canvas, moment, portraits,
                   mode == Mode::match ? 14 : canvas.bounds().height - Bars::height - 12);
        commentary_.draw(canvas, moment);
        if (moment.state.phase <= Phase::fight) draw_sights(canvas, moment);
    }
    const float teaching =
        moment.playing() && mode == Mode::match ? smooth_ramp(0, 0.2F, teaching_left_s_) : 0;
    if (teaching > 0) {
        const ui::Canvas::Layer slide(canvas, {teaching, {0, 15 + 40 * (1 - teaching)}});
        view::draw_controls_strip(canvas, control_lines(prompts), {});  // Advice would hide the feet.
    }
    if (results > 0) {
        const ui::Canvas::Layer rise(canvas, {results, {0, 40 * (1 - results)}});
        draw_results(canvas, moment, portraits, prompts);
    }
}

}  // namespace recess::duel
