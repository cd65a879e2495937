#include <fmt/core.h>

#include <array>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "games/duel/rules/body.hpp"
#include "games/duel/view/actions.hpp"
#include "games/duel/view/lessons/lessons.hpp"

namespace recess::duel {
namespace {

using Tip = view::LessonCard::Tip;

Tip tip(Action action, std::string_view label, std::size_t count = 1) {
    return {std::span(&binding_of(action), count), label};
}

/// What the partner does during a drill.
enum class Partner : std::uint8_t { waits, guards_high, punches };

struct Drill {
    std::string_view title;
    std::string_view text;
    std::vector<Tip> tips;
    Partner partner = Partner::waits;
    int times = 1;
    bool (*counts)(const Event& event) = nullptr;
};

/// The player's blow, if that is what the event is and it got through.
const Hit* landed(const Event& event) {
    const auto* hit = std::get_if<Hit>(&event);
    return hit != nullptr && hit->attacker == 0 && !hit->blocked ? hit : nullptr;
}

const std::array<Drill, 6>& drills() {
    static const std::array<Drill, 6> all{{
        {"Aim for the head",
         "Walk up, put your sight on the head, and punch.",
         {tip(Action::left, "Walk", 2), {{}, "Aim"}, tip(Action::light_punch, "Punch", 2)},
         Partner::waits,
         2,
         [](const Event& event) { return landed(event) != nullptr && landed(event)->part <= Part::neck; }},
        {"Go round the guard",
         "A guard covers one height. Kick below it.",
         {{{}, "Aim low"}, tip(Action::light_kick, "Kick", 2)},
         Partner::guards_high,
         2,
         [](const Event& event) { return landed(event) != nullptr && landed(event)->part >= Part::torso; }},
        {"Block",
         "A ring shows where a blow is going. Aim your guard at its height.",
         {tip(Action::block, "Hold to block"), {{}, "High or low"}},
         Partner::punches,
         3,
         [](const Event& event) {
             return std::holds_alternative<Hit>(event) && std::get<Hit>(event).blocked &&
                    std::get<Hit>(event).attacker == 1;
         }},
        {"Dash",
         "Tap a direction twice to get in or out.",
         {tip(Action::left, "Twice", 2)},
         Partner::waits,
         1,
         [](const Event& event) { return std::holds_alternative<Dash>(event); }},
        {"Combo",
         "Each press follows up the last. Punch three times.",
         {tip(Action::light_punch, "Three times")},
         Partner::waits,
         1,
         [](const Event& event) { return landed(event) != nullptr && landed(event)->combo >= 3; }},
        {"Special",
         "With energy to spend: a light punch, then forward and a heavy one.",
         {tip(Action::light_punch, "then"), tip(Action::right, "and"), tip(Action::heavy_punch, "")},
         Partner::waits,
         1,
         [](const Event& event) { return landed(event) != nullptr && landed(event)->special; }},
    }};
    return all;
}

/// Walks into range and throws a heavy punch every two seconds, at the head and the body in turn.
Input throw_punches(const State& state) {
    constexpr int period_ticks = 2 * tick_rate;
    const auto& [player, partner] = state.fighters;
    const bool in_range = std::abs(player.position.x - partner.position.x) < 1.15F;
    Input input{.walk = in_range ? 0 : partner.facing};
    input.aim_at(
        body_of(player).volume(state.tick / period_ticks % 2 == 0 ? Part::head : Part::torso).middle());
    input.button(Attack::heavy_punch) = in_range && state.tick % period_ticks == period_ticks - 1;
    return input;
}

class Tutorial final : public view::Lesson {
public:
    Tutorial(const Rules& rules, MatchOptions match_options, int first_drill)
        : rules_(rules), options_(std::move(match_options)), drill_(first_drill) {}

    match::Match start() const override { return lesson_match(rules_, options_, Mode::tutorial); }

    void direct(match::Match& match) override {
        constexpr int praise_ticks = to_ticks(1.3F);
        if (finished()) return;
        for (const Event& event : match.events().as<Event>())
            done_ += static_cast<int>(drill().counts(event));
        match.set_input(1, Value::of(partner_input(match.state().as<State>())));
        // Only the last drill has a special in it, and nobody's guard gives way.
        auto& [player, partner] = match.edit_state().as<State>().fighters;
        player.energy = drill_ + 1 == std::ssize(drills()) ? full_bar : 0;
        player.guard = partner.guard = full_bar;
        if (!passed() || ++praised_ticks_ < praise_ticks) return;
        ++drill_;
        done_ = praised_ticks_ = 0;
    }

    view::LessonCard card(const match::Match& /*match*/) const override {
        const Drill& it = drill();
        const std::string count = it.times > 1 ? fmt::format("  {}/{}", done_, it.times) : "";
        return {.title = passed() ? "Well done!" : std::string(it.title) + count,
                .text = std::string(it.text),
                .tips = it.tips,
                .step = drill_,
                .steps = static_cast<int>(drills().size()),
                .passed = passed(),
                .next = "Skip"};
    }

    bool finished() const override { return drill_ >= std::ssize(drills()); }
    std::unique_ptr<Lesson> next() const override {
        return std::make_unique<Tutorial>(rules_, options_, drill_ + 1);
    }
    std::unique_ptr<Lesson> again() const override { return std::make_unique<Tutorial>(rules_, options_, 0); }

private:
    const Drill& drill() const { return finished() ? drills().back() : drills()[drill_]; }
    bool passed() const { return done_ >= drill().times; }

    Input partner_input(const State& state) const {
        if (drill().partner == Partner::punches && !passed()) return throw_punches(state);
        Input input{.block = drill().partner == Partner::guards_high};
        input.aim_at(state.fighters[0].position + Vec2(0, 1.55F));
        return input;
    }

    const Rules& rules_;
    MatchOptions options_;
    int drill_;
    int done_ = 0;
    int praised_ticks_ = 0;
};

}  // namespace

std::unique_ptr<view::Lesson> make_tutorial(const Rules& rules, const MatchOptions& match_options) {
    return std::make_unique<Tutorial>(rules, match_options, 0);
}

}  // namespace recess::duel
