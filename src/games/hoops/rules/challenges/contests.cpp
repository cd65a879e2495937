// A leaderboard for each challenge, and one for the day's.

#include "games/hoops/rules/challenges/official.hpp"
#include "games/hoops/rules/game.hpp"

namespace recess::hoops {
namespace {

std::optional<int> points_scored(const Value& state) {
    const int points = state.as<State>().score[0];
    return points > 0 ? std::optional(points) : std::nullopt;
}

std::optional<int> feat_done(const void* event) {
    const auto* scored = std::get_if<Scored>(static_cast<const Event*>(event));
    return scored != nullptr ? std::optional(static_cast<int>(scored->feat)) : std::nullopt;
}

/// With no heat, it is the day's.
Contest contest_of(const std::optional<Heat>& heat) {
    constexpr std::int64_t day_s = 86400;
    return {.name = std::string(heat ? name_of(heat->challenge) : "daily"),
            .title = std::string(heat ? title_of(heat->challenge) : "Daily challenge"),
            .terms = heat ? "the standard layout" : "today's or yesterday's layout",
            .daily = !heat,
            .official_setup =
                [heat](const PlayerKey& key, std::int64_t day) {
                    return Value::of(official_setup(heat.value_or(daily_heat(day * day_s)), key));
                },
            .key_in = [](const Value& setup) { return setup.as<Setup>().key; },
            .score = points_scored,
            .deed = feat_done};
}

}  // namespace

std::vector<Contest> Game::contests() {
    std::vector<Contest> all{contest_of(std::nullopt)};
    for (const Challenge challenge : challenges) all.push_back(contest_of(Heat{challenge}));
    return all;
}

}  // namespace recess::hoops
