#include "games/orbit/view/lessons/tutorial.hpp"

#include <algorithm>
#include <utility>

#include "games/orbit/view/lessons/drills.hpp"

namespace recess::orbit {
namespace {

/// Two ships, no clock, no asteroids, more room, a short wait after a crash, and a rookie who turns slowly.
Value lesson_setup(const Rules& rules, std::uint32_t seed) {
    Value value = rules.make_setup({.seed = seed, .named = {{"ships", "2"}}});
    auto& setup = value.as<Setup>();
    setup.mode = Mode::practice;
    setup.system.asteroids.clear();
    setup.system.boundary = std::max(setup.system.boundary, 1000.0F);
    setup.tuning.match.respawn_s = 2;
    setup.tuning.rookie.handling *= 0.6F;
    return value;
}

/// Out of play until a drill launches it.
void ground(Ship& ship) {
    ship.flying = false;
    ship.age_ticks = 0;
}

class Tutorial final : public view::Lesson {
public:
    Tutorial(const Rules& rules, std::uint32_t seed, int first_drill)
        : rules_(rules), seed_(seed), number_(first_drill), drill_(make_drill(first_drill)) {}

    match::Match start() const override {
        const Value setup = lesson_setup(rules_, seed_);
        match::Match match(rules_, setup, match::bot_roster(rules_, setup, {Skill::rookie}));
        match.seat_person(1, "Rookie");
        auto& state = match.edit_state().as<State>();
        ground(state.ships[1]);
        drill_->stage(setup.as<Setup>(), state);
        return match;
    }

    void direct(match::Match& match) override {
        constexpr int praise_ticks = to_ticks(1.5F);
        if (finished()) return;
        const auto& setup = match.setup().as<Setup>();
        auto& state = match.edit_state().as<State>();
        if (!state.ships[1].flying) ground(state.ships[1]);
        const bool flying = state.ships[0].flying;
        const bool came_back = !std::exchange(flying_, flying) && flying;
        if (passed_) {
            if (++praised_ticks_ >= praise_ticks && flying) move_on(setup, state);
        } else if (came_back) {
            drill_->stage(setup, state);
        } else if (flying) {
            passed_ = drill_->judge(setup, state, match.events().as<Event>());
        }
        match.set_input(1, Value::of(state.ships[1].flying ? drill_->partner(setup, state) : Input{}));
    }

    view::LessonCard card(const match::Match& match) const override {
        view::LessonCard card = drill_->card(match.setup().as<Setup>(), match.state().as<State>());
        if (passed_) card = {.title = "Well done!", .passed = true};
        card.step = number_;
        card.steps = drill_count;
        card.next = "Skip";
        return card;
    }

    bool finished() const override { return number_ >= drill_count; }
    std::unique_ptr<Lesson> next() const override {
        return std::make_unique<Tutorial>(rules_, seed_, number_ + 1);
    }
    std::unique_ptr<Lesson> again() const override { return std::make_unique<Tutorial>(rules_, seed_, 0); }

private:
    void move_on(const Setup& setup, State& state) {
        if (++number_ == drill_count) return;
        passed_ = false;
        praised_ticks_ = 0;
        drill_ = make_drill(number_);
        drill_->stage(setup, state);
    }

    const Rules& rules_;
    std::uint32_t seed_;
    int number_;
    std::unique_ptr<Drill> drill_;
    bool flying_ = true;  ///< The pupil was, after the last tick.
    bool passed_ = false;
    int praised_ticks_ = 0;
};

}  // namespace

std::unique_ptr<view::Lesson> make_tutorial(const Rules& rules, const MatchOptions& match_options) {
    return std::make_unique<Tutorial>(rules, match_options.seed, 0);
}

}  // namespace recess::orbit
