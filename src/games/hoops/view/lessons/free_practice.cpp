#include <fmt/core.h>

#include <array>

#include "games/hoops/rules/events.hpp"
#include "games/hoops/view/lessons/lessons.hpp"

namespace recess::hoops {
namespace {

/// By the number of opponents.
constexpr std::array<std::string_view, 4> company_offers{"Add a defender", "2 v 2", "3 v 3", "Alone"};

class FreePractice final : public view::Lesson {
public:
    FreePractice(const Rules& rules, MatchOptions match_options, int opponents)
        : rules_(rules), options_(std::move(match_options)), opponents_(opponents) {}

    match::Match start() const override {
        Value value = rules_.make_setup(options_);
        auto& setup = value.as<Setup>();
        setup.mode = opponents_ == 0 ? Mode::solo : Mode::practice;
        setup.teams = 2;
        setup.team_size = std::max(opponents_, 1);
        return {rules_, value, match::bot_roster(rules_, value, {options_.skills.back()})};
    }

    /// A try is judged once it is over, so that a streak does not flicker while the ball is in the air.
    void direct(match::Match& match) override {
        const auto& state = match.state().as<State>();
        const Statistics& mine = state.players[0].statistics;
        if (state.attempt.player == 0 || mine.shots == tries_) return;
        streak_ = mine.made > made_ ? streak_ + 1 : 0;
        best_streak_ = std::max(best_streak_, streak_);
        tries_ = mine.shots;
        made_ = mine.made;
    }

    view::LessonCard card(const match::Match& /*match*/) const override {
        return {.title = "Practice",
                .text = tries_ == 0 ? "No clock, and the ball comes back to you."
                                    : fmt::format("{} of {} made  ·  {} in a row  ·  best {}", made_, tries_,
                                                  streak_, best_streak_),
                .next = std::string(company_offers.at(opponents_))};
    }

    bool finished() const override { return false; }

    std::unique_ptr<Lesson> next() const override {
        return std::make_unique<FreePractice>(rules_, options_,
                                              (opponents_ + 1) % std::ssize(company_offers));
    }

    std::unique_ptr<Lesson> again() const override {
        return std::make_unique<FreePractice>(rules_, options_, opponents_);
    }

private:
    const Rules& rules_;
    MatchOptions options_;
    int opponents_;
    int tries_ = 0;
    int made_ = 0;
    int streak_ = 0;
    int best_streak_ = 0;
};

}  // namespace

std::unique_ptr<view::Lesson> make_practice(const Rules& rules, const MatchOptions& match_options) {
    return std::make_unique<FreePractice>(rules, match_options, 0);
}

}  // namespace recess::hoops
