#include "games/duel/view/hud/commentary.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "games/duel/rules/moves.hpp"
#include "ui/ease.hpp"
#include "view/hud/badges.hpp"
#include "view/hud/lens.hpp"

namespace recess::duel {
namespace {

constexpr float call_s = 1.5F;
constexpr float tally_s = 0.8F;

Vec2 banner_spot(const ui::Canvas& canvas) {
    return canvas.bounds().at(0.5F, 0.22F);
}

std::string verdict_of(const Moment& moment, const RoundEnd& end) {
    if (end.winner == nobody) return "Nobody takes the round";
    if (end.winner == moment.player()) return "You take the round";
    return fmt::format("{} takes the round", view::name_of(moment.roster, end.winner));
}

view::Banner round_banner(const Moment& moment, const RoundEnd& end) {
    const bool won = end.winner != nobody;
    const bool perfect = won && moment.state.fighters[end.winner].health == full_bar;
    const char* knockout_title = perfect ? "PERFECT!" : "K.O.";
    return {.title = end.knockout ? knockout_title : "TIME",
            .colour = won ? view::badge_of(end.winner).colour : ui::theme::bad,
            .caption = verdict_of(moment, end),
            .team = end.winner,
            .life_s = 20,  // Until the next round takes its place.
            .size = 96};
}

/// From the state and not from an event, so that it is right after a seek.
void draw_round_number(ui::Canvas& canvas, const Moment& moment) {
    const State& state = moment.state;
    const int match_point = moment.setup.tuning.match.rounds_to_win - 1;
    const bool last =
        state.round > 1 && state.fighters[0].wins == match_point && state.fighters[1].wins == match_point;
    const float age_s = to_seconds(state.phase_ticks);
    const Vec2 centre = banner_spot(canvas);
    const ui::Canvas::Layer pop(canvas, {.opacity = ui::presence(age_s, moment.setup.tuning.match.intro_s),
                                         .scale = mix(0.5F, 1.0F, ui::ease_pop(age_s / 0.3F)),
                                         .pivot = centre});
    canvas.title(last ? "FINAL ROUND" : fmt::format("ROUND {}", state.round), centre, 84, ui::theme::bad);
}

}  // namespace

std::string title_of(const Move& move) {
    std::string title(move.name.view());
    std::ranges::replace(title, '_', ' ');
    if (!title.empty() && title[0] >= 'a' && title[0] <= 'z')
        title[0] = static_cast<char>(title[0] - 'a' + 'A');
    return title;
}

std::optional<view::Banner> banner_for(const Moment& moment, const Event& event) {
    if (std::holds_alternative<RoundStart>(event)) {
        return view::Banner{.title = "FIGHT!", .colour = ui::theme::bad, .life_s = 0.7F, .size = 120};
    }
    const auto* end = std::get_if<RoundEnd>(&event);
    return end != nullptr ? std::optional(round_banner(moment, *end)) : std::nullopt;
}

void Commentary::update(const Moment& moment, float delta_s) {
    if (moment.cut) tallies_.clear();
    if (moment.cut && moment.state.phase == Phase::outro) recall_verdict(moment);
    banners_.advance(delta_s);
    for (Call& call : calls_) call.age_s += delta_s;
    for (Tally& tally : tallies_) tally.age_s += delta_s;
    std::erase_if(tallies_, [](const Tally& tally) { return tally.age_s > tally_s; });
    for (const Event& event : moment.events) {
        if (std::optional<view::Banner> banner = banner_for(moment, event)) banners_.show(std::move(*banner));
        if (const auto* hit = std::get_if<Hit>(&event); hit != nullptr && !hit->blocked) note(moment, *hit);
        if (const auto* broken = std::get_if<GuardBreak>(&event))
            calls_[other(broken->fighter)] = {"GUARD BREAK", {}};
    }
}

/// For whoever comes back to it from a replay or a seek.
void Commentary::recall_verdict(const Moment& moment) {
    const State& state = moment.state;
    const bool knockout = state.fighters[0].health == 0 || state.fighters[1].health == 0;
    banners_.show(round_banner(moment, {state.round, state.round_winner, knockout}));
}

void Commentary::note(const Moment& moment, const Hit& hit) {
    tallies_.push_back({hit});
    const int index = move_named(moment.setup.moves, hit.move.view());
    if (index == no_move) return;
    const std::string name = title_of(moment.setup.moves[index]);
    if (hit.combo > 1) {
        const float damage = moment.state.fighters[hit.attacker].combo_damage;
        calls_[hit.attacker] = {fmt::format("{} HITS", hit.combo),
                                fmt::format("{}  ·  {:.0f}", name, damage)};
    } else if (hit.special || hit.counter) {
        calls_[hit.attacker] = {hit.special ? "SPECIAL" : "COUNTER", name};
    }
}

void Commentary::draw(ui::Canvas& canvas, const Moment& moment) const {
    const view::Lens lens(canvas, moment.camera);
    for (const auto& [hit, age_s] : tallies_) {
        const auto spot = lens.project({hit.position, 0});
        if (!spot) continue;
        const float away = moment.state.fighters[hit.attacker].sign();
        const Vec2 centre = *spot + Vec2{away * 110, -170} * mix(0.6F, 1.0F, ui::ease_out(age_s / tally_s));
        const ui::Canvas::Layer pop(canvas,
                                    {ui::presence(age_s, tally_s), {}, ui::ease_pop(age_s / 0.15F), centre});
        canvas.text(fmt::format("{:.3g}", hit.damage), centre,
                    {.font = ui::Font::heading,
                     .size = hit.damage >= 20 ? 40.0F : 28.0F,
                     .colour = hit.part <= Part::neck ? ui::theme::gold : ui::theme::paper,
                     .align = ui::Align::centre,
                     .outline = 3});
    }
    if (moment.setup.mode == Mode::match) {
        for (const int seat : {0, 1}) draw_call(canvas, seat);
    }
    if (moment.state.phase == Phase::intro) {
        draw_round_number(canvas, moment);
    } else {
        banners_.draw(canvas, banner_spot(canvas));
    }
}

void Commentary::draw_call(ui::Canvas& canvas, int seat) const {
    const Call& call = calls_[seat];
    if (call.headline.empty() || call.age_s > call_s) return;
    const float side = seat == 0 ? -1.0F : 1.0F;
    const Vec2 centre =
        canvas.bounds().at(0.5F, 0) + Vec2{side * std::min(canvas.bounds().width / 2 - 180, 460.0F), 180};
    const ui::Canvas::Layer pop(canvas, {.opacity = ui::presence(call.age_s + 0.08F, call_s),
                                         .scale = mix(1.35F, 1.0F, ui::ease_out(call.age_s / 0.15F)),
                                         .pivot = centre});
    canvas.title(call.headline, centre, 46, view::badge_of(seat).colour);
    if (call.detail.empty()) return;
    constexpr ui::TextStyle style{
        .font = ui::Font::heading, .size = 20, .align = ui::Align::centre, .max_width = 260};
    const ui::Rect pill =
        ui::Rect::around(centre + Vec2{0, 46}, {canvas.measure(call.detail, style) + 32, 32});
    canvas.card(pill, 16);
    canvas.text(call.detail, pill.centre(), style);
}

}  // namespace recess::duel
