#include "games/hoops/view/hud/coach.hpp"

#include <vector>

#include "games/hoops/rules/dunk.hpp"
#include "games/hoops/view/challenges/guides.hpp"
#include "games/hoops/view/hud/style.hpp"
#include "ui/ease.hpp"
#include "ui/prompts.hpp"

namespace recess::hoops {
namespace {

constexpr float verdict_life_s = 2.2F;

/// Under the crosshair and the net, and above the banners.
Vec2 coaching_spot(const ui::Canvas& canvas) {
    return canvas.bounds().centre() + Vec2{0, 84};
}

void draw_verdict(ui::Canvas& canvas, const Setup& setup, const Shot& shot, float age_s) {
    // The racks leave nobody the choice of getting closer.
    const bool nearly = shot.fault == Fault::far && setup.challenge == Challenge::shooting;
    const Verdict verdict = nearly ? Verdict{"Good", "A hair from perfect"} : verdict_on(shot.fault);
    const bool perfect = shot.fault == Fault::none;
    const ui::Colour colour = perfect ? bright_green : (shot.quality >= 0.7F ? ui::theme::gold : bright_red);
    const ui::TextStyle word{.font = ui::Font::heading, .size = 24, .colour = colour, .tracking = 0.4F};
    constexpr ui::TextStyle advice{.size = 14};
    const float lead = perfect ? 40 : 17;
    const float gap = perfect ? 0 : 12;
    const float width =
        lead + canvas.measure(verdict.word, word) + gap + canvas.measure(verdict.advice, advice) + 17;
    const ui::Rect pill = ui::Rect::around(coaching_spot(canvas), {width, 38});

    const ui::Canvas::Layer pop(canvas, {.opacity = ui::presence(age_s, verdict_life_s),
                                         .scale = mix(0.7F, 1.0F, ui::ease_pop(age_s / 0.2F)),
                                         .pivot = pill.centre()});
    canvas.card(pill, pill.height / 2);
    if (perfect) canvas.icon(ui::Icon::star, pill.from_left(22), 20, ui::theme::gold);
    const float written = canvas.text(verdict.word, pill.from_left(lead), word);
    canvas.text(verdict.advice, pill.from_left(lead + written + gap), advice);
}

void draw_urging(ui::Canvas& canvas, const input::Prompt& prompt, std::string_view words) {
    constexpr ui::TextStyle style{
        .font = ui::Font::heading, .size = 30, .colour = ui::theme::gold, .tracking = 1};
    const float width = ui::prompt_width(canvas, prompt) + canvas.measure(words, style) + 46;
    const ui::Rect pill = ui::Rect::around(coaching_spot(canvas), {width, 48});
    canvas.card(pill, pill.height / 2, ui::theme::ink);
    canvas.frame(pill, pill.height / 2, 2.5F, ui::theme::gold);
    const float taken = ui::draw_prompt(canvas, prompt, pill.from_left(17));
    canvas.text(words, pill.from_left(27 + taken), style);
}

/// They have called for a ball that could only come from behind them, or all but.
bool calls_blind(const State& state, int seat) {
    const Player& player = state.players[seat];
    const int holder = state.ball.holder;
    if (player.call_ticks == 0 || holder == nobody || team_of(state, holder) != team_of(state, seat))
        return false;
    const Vec3 to_holder = direction_of(flat(state.players[holder].position - player.position));
    return dot(heading(player.input.yaw), to_holder) < 0.2F;
}

void draw_hint_card(ui::Canvas& canvas, std::span<const ui::Hint> hints) {
    if (hints.empty()) return;
    constexpr float pitch = 32;
    constexpr float padding = 14;
    constexpr ui::TextStyle style{.font = ui::Font::strong, .size = 15};
    float keys = 0;
    float labels = 0;
    for (const ui::Hint& hint : hints) {
        keys = std::max(keys, ui::prompt_width(canvas, hint.prompt));
        labels = std::max(labels, canvas.measure(hint.label, style));
    }
    const Vec2 size{keys + labels + 3 * padding, static_cast<float>(hints.size()) * pitch + padding};
    const ui::Rect card = ui::Rect::around(canvas.bounds().at(1, 1) - ui::theme::margin - size / 2.0F, size);
    canvas.card(card);
    Vec2 pen = card.at(0, 0) + Vec2{padding, (padding + pitch) / 2};
    for (const ui::Hint& hint : hints) {
        ui::draw_prompt(canvas, hint.prompt,
                        pen + Vec2{(keys - ui::prompt_width(canvas, hint.prompt)) / 2, 0});
        canvas.text(hint.label, pen + Vec2{keys + 11, 0}, style);
        pen.y += pitch;
    }
}

}  // namespace

Verdict verdict_on(Fault fault) {
    switch (fault) {
        case Fault::none: break;
        case Fault::early: return {"Early", "Wait for the top of the jump"};
        case Fault::late: return {"Late", "Let go before you fall"};
        case Fault::standing: return {"Flat-footed", "Jump as you shoot"};
        case Fault::weak: return {"Too weak", "Hold until the green"};
        case Fault::strong: return {"Too strong", "Let go on the green"};
        case Fault::left: return {"Wide left", "Steer the arc right"};
        case Fault::right: return {"Wide right", "Steer the arc left"};
        case Fault::under: return {"Short", "Steer the arc up"};
        case Fault::over: return {"Long", "Steer the arc down"};
        case Fault::far: return {"Too far", "Get closer to the hoop"};
        case Fault::screened: return {"No angle", "The board is in the way"};
    }
    return {"Perfect!", ""};
}

std::vector<ui::Hint> hints_for(const Moment& moment, const Player& player, const Prompts& prompts) {
    if (moment.setup.challenge != Challenge::none) return challenge_hints(moment.setup.challenge, prompts);
    const auto hint = [&](Action action, std::string_view label) { return ui::Hint{prompts[action], label}; };
    const int holder = moment.state.ball.holder;
    const bool has_mates = seat_count(moment.state) > team_count(moment.state);
    switch (player.grip) {
        case Grip::dunk: return {};
        case Grip::pass: return {hint(Action::charge, player.charge_ticks > 0 ? "Let go to pass" : "Pass")};
        case Grip::aim:
            return {hint(Action::charge, player.charge_ticks > 0 ? "Let go on green" : "Hold to shoot"),
                    hint(Action::jump, "Jump")};
        case Grip::dribble:
            if (!has_mates) return {hint(Action::aim, "Aim"), hint(Action::charge, "Shoot")};
            if (player.input.pass) return {hint(Action::charge, "Pass")};
            return {hint(Action::aim, "Aim"), hint(Action::charge, "Shoot"),
                    hint(Action::pass, "Hold to aim a pass")};
        case Grip::none: break;
    }
    if (holder == nobody) return {hint(Action::charge, "Look at ball"), hint(Action::jump, "Jump")};
    if (team_of(moment.setup, holder) == team_of(moment.setup, moment.viewer)) {
        if (calls_blind(moment.state, moment.viewer)) return {hint(Action::charge, "Turn to catch")};
        return {hint(Action::charge, "Look at ball"), hint(Action::pass, "Call for it")};
    }
    return {hint(Action::charge, "Look at ball"), hint(Action::dash, "Knock down"),
            hint(Action::jump, "Block")};
}

void Coach::update(const Moment& moment, float delta_s) {
    age_s_ += delta_s;
    if (age_s_ > verdict_life_s) shot_.reset();
    for (const Event& event : moment.events) {
        // No one minds how it went in.
        const auto* basket = std::get_if<Basket>(&event);
        if (basket && (moment.setup.challenge == Challenge::none || (shot_ && shot_->id == basket->shot)))
            shot_.reset();
        if (const auto* shot = std::get_if<Shot>(&event); shot && shot->player == moment.viewer) {
            shot_ = *shot;
            age_s_ = 0;
        }
    }
}

void Coach::draw(ui::Canvas& canvas, const Moment& moment, const Prompts& prompts) const {
    const Player* player = viewer_of(moment);
    if (!moment.playing || !player) return;
    const bool able = in_play(moment.state) && player->down_ticks == 0;
    const bool challenged = moment.setup.challenge != Challenge::none && moment.state.clock_ticks > 0;
    if (able || challenged) draw_hint_card(canvas, hints_for(moment, *player, prompts));

    const Ball& ball = moment.state.ball;
    const bool lob_coming = ball.flight == Flight::lob && ball.receiver == moment.viewer;
    // Once a shot is being charged, the button is already down.
    const bool hands_ready = lob_coming || (ball.holder == moment.viewer && player->charge_ticks == 0);
    if (able && hands_ready && player->grip != Grip::dunk &&
        can_dunk(moment.setup, moment.state, moment.viewer)) {
        draw_urging(canvas, prompts[Action::charge], "DUNK!");
    } else if (able && calls_blind(moment.state, moment.viewer)) {
        draw_urging(canvas, prompts[Action::charge], "TURN TO CATCH");
    } else if (shot_) {
        draw_verdict(canvas, moment.setup, *shot_, age_s_);
    }
}

}  // namespace recess::hoops
