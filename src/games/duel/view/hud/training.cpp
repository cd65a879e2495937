#include "games/duel/view/hud/training.hpp"

#include <fmt/core.h>

#include <string>

#include "games/duel/rules/moves.hpp"
#include "games/duel/view/hud/commentary.hpp"
#include "ui/prompts.hpp"

namespace recess::duel {
namespace {

constexpr int ticks_per_frame = tick_rate / 60;
constexpr std::size_t history_rows = 7;
constexpr float aid_row = 28;
constexpr float left_width = 236;
constexpr ui::TextStyle aid_heading{
    .font = ui::Font::heading, .size = 16, .colour = ui::theme::gold, .tracking = 0.8F};
constexpr ui::TextStyle aid_words{.font = ui::Font::strong, .size = 13.5F, .max_width = 130};
constexpr ui::TextStyle aid_figure{
    .font = ui::Font::heading, .size = 16, .colour = ui::theme::muted, .align = ui::Align::right};

bool is_down(const Input& input, Action action) {
    if (action >= Action::light_punch)
        return input.attacks[static_cast<int>(action) - static_cast<int>(Action::light_punch)];
    return std::array{input.walk == -1, input.walk == 1, input.jump, input.crouch,
                      input.block}[static_cast<int>(action)];
}

/// Returns the first row.
ui::Rect draw_aid(ui::Canvas& canvas, const ui::Rect& card, std::string_view heading) {
    canvas.card(card, 16);
    canvas.text(heading, {card.x + 14, card.y + 19}, aid_heading);
    return {card.x, card.y + 33, card.width, aid_row};
}

void draw_move_list(ui::Canvas& canvas, const Moment& moment, const Prompts& prompts) {
    constexpr float width = 290;
    const Fighter& player = moment.state.fighters[0];
    const Moves& moves = moment.setup.moves;
    const float pitch = std::min(aid_row, (canvas.bounds().height - 240) / static_cast<float>(moves.size()));
    const ui::Rect card{canvas.bounds().right() - ui::theme::margin - width, 72, width,
                        42 + pitch * static_cast<float>(moves.size())};
    ui::Rect row = draw_aid(canvas, card, "MOVES");
    canvas.text("DAMAGE", {card.right() - 14, card.y + 19},
                {ui::Font::heading, 12, ui::theme::muted, ui::Align::right, 0.6F});
    for (int index = 0; index < std::ssize(moves); ++index, row.y += pitch) {
        const Move& move = moves[index];
        if (player.act == Act::strike && player.strike.move == index) {
            canvas.box({row.x + 5, row.y, row.width - 10, row.height}, 9, ui::theme::slate);
        }
        ui::TextStyle name = aid_words;
        if (move.special) name.colour = ui::theme::gold;
        canvas.text(title_of(move), row.from_left(14), name);
        canvas.text(fmt::format("{:.3g}", move.value), row.from_right(14), aid_figure);
        Vec2 pen = row.from_left(136);
        for (const Attack& attack : move.inputs) {
            if (&attack == &move.inputs.back() && move.hold != Hold::none) {
                const bool rightward = (move.hold == Hold::forward) == (player.facing > 0);
                canvas.icon(rightward ? ui::Icon::right : ui::Icon::left, pen + Vec2{9, 0}, 16,
                            ui::theme::gold);
                pen.x += 20;
            }
            pen.x += ui::draw_prompt(canvas, prompts[action_of(attack)], pen) + 3;
        }
    }
}

void draw_frame_data(ui::Canvas& canvas, const Moment& moment, const ui::Rect& card) {
    const Move& move = moment.setup.moves[std::max(moment.state.fighters[0].strike.move, 0)];
    const FrameData data = frame_data_of(moment.setup, move);
    ui::Rect row = draw_aid(canvas, card, title_of(move));
    row.height = 21;
    for (const auto& [label, figure] : {std::pair{"Start-up", std::to_string(data.startup)},
                                        {"Active", std::to_string(data.active)},
                                        {"Recovery", std::to_string(data.recovery)},
                                        {"On hit", data.on_hit ? fmt::format("{:+}", *data.on_hit) : "Down"},
                                        {"On block", fmt::format("{:+}", data.on_block)}}) {
        canvas.text(label, row.from_left(14), aid_words);
        canvas.text(figure, row.from_right(14), aid_figure);
        row.y += row.height;
    }
}

}  // namespace

FrameData frame_data_of(const Setup& setup, const Move& move) {
    const Timing timing = timing_of(setup, move);
    const GuardTuning& guard = setup.tuning.guard;
    const int recovery = timing.end - timing.spent;
    FrameData data{
        .startup = timing.release / ticks_per_frame,
        .active = (timing.spent - timing.release) / ticks_per_frame,
        .recovery = recovery / ticks_per_frame,
        .on_block = (to_ticks(guard.recoil_s) - recovery - to_ticks(guard.rebound_s)) / ticks_per_frame};
    if (move.launch == 0) data.on_hit = (to_ticks(move.stun_s) - recovery) / ticks_per_frame;
    return data;
}

void TrainingAids::update(const Moment& moment) {
    const Input& input = moment.state.fighters[0].input;
    for (std::size_t index = 0; index < default_bindings.size(); ++index) {
        const auto action = static_cast<Action>(index);
        if (!is_down(input, action) || is_down(last_input_, action)) continue;
        history_.push_front(
            {action, std::clamp((moment.state.tick - last_press_tick_) / ticks_per_frame, 0, 99)});
        last_press_tick_ = moment.state.tick;
    }
    if (history_.size() > history_rows) history_.resize(history_rows);
    last_input_ = input;
}

void TrainingAids::draw(ui::Canvas& canvas, const Moment& moment, const Prompts& prompts) const {
    draw_move_list(canvas, moment, prompts);
    draw_frame_data(canvas, moment, {canvas.bounds().x + ui::theme::margin, 116, left_width, 147});
    draw_history(canvas, prompts);
}

void TrainingAids::draw_history(ui::Canvas& canvas, const Prompts& prompts) const {
    constexpr float top = 273;
    const auto room =
        static_cast<std::size_t>(std::max((canvas.bounds().height - top - 160) / aid_row, 0.0F));
    const std::size_t rows = std::min(history_.size(), room);
    if (rows == 0) return;
    const ui::Rect card{canvas.bounds().x + ui::theme::margin, top, left_width,
                        42 + aid_row * static_cast<float>(rows)};
    ui::Rect row = draw_aid(canvas, card, "INPUTS");
    canvas.text("FRAMES", {card.right() - 14, card.y + 19},
                {ui::Font::heading, 12, ui::theme::muted, ui::Align::right, 0.6F});
    for (std::size_t index = 0; index < rows; ++index, row.y += aid_row) {
        const Entry& entry = history_[index];
        const float key = ui::draw_prompt(canvas, prompts[entry.action], row.from_left(14));
        canvas.text(binding_of(entry.action).label, row.from_left(22 + std::max(key, 26.0F)), aid_words);
        canvas.text(std::to_string(entry.frames), row.from_right(14), aid_figure);
    }
}

}  // namespace recess::duel
