#include "profile/progress.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace recess::profile {
namespace {

std::string summary_of(const Outcome& outcome, int team) {
    if (outcome.is_race()) {
        const int seconds = outcome.times_ms.at(team) / 1000;
        return outcome.has_finished(team) ? fmt::format("{}:{:02}", seconds / 60, seconds % 60) : "";
    }
    std::vector<int> rivals = outcome.score;
    const int own = rivals.at(team);
    rivals.erase(rivals.begin() + team);
    return rivals.empty() ? std::to_string(own) : fmt::format("{} – {}", own, std::ranges::max(rivals));
}

}  // namespace

Played played_from(const GameInfo& game, const Outcome& outcome, int seat, int team, int ticks) {
    Played match{.game = std::string(game.name), .seconds = ticks / game.tick_rate};
    if (outcome.winner == team) match.result = Result::won;
    if (!outcome.winner && !outcome.is_race() && outcome.score.size() > 1) match.result = Result::drawn;
    for (std::size_t column = 0; column < game.statistics.size(); ++column) {
        const int value = outcome.statistics.at(seat).at(column);
        match.statistics.emplace_back(game.statistics[column], value);
    }
    match.summary = summary_of(outcome, team);
    return match;
}

int experience_for(const Played& match) {
    constexpr int longest_s = 600;
    const int for_playing = 20 + std::min(match.seconds, longest_s) / 3;
    return match.result == Result::won ? for_playing * 3 / 2 : for_playing;
}

Level level_at(int experience) {
    Level level{.gained = std::max(experience, 0), .needed = 75};
    while (level.gained >= level.needed)
        level = {level.number + 1, level.gained - level.needed, level.needed + 25};
    return level;
}

std::span<const Unlock> unlocks() {
    using enum looks::Part;
    static constexpr std::array<Unlock, 17> in_order{{{ball, 1},
                                                      {celebration, 1},
                                                      {shoes, 1},
                                                      {celebration, 2},
                                                      {shoes, 2},
                                                      {ball, 2},
                                                      {shoes, 3},
                                                      {celebration, 3},
                                                      {ball, 3},
                                                      {shoes, 4},
                                                      {celebration, 4},
                                                      {shoes, 5},
                                                      {ball, 4},
                                                      {shoes, 6},
                                                      {celebration, 5},
                                                      {shoes, 7},
                                                      {ball, 5}}};
    return in_order;
}

int level_needed(looks::Part part, int choice) {
    int level = 1;
    for (const Unlock& unlock : unlocks()) {
        ++level;
        if (unlock.part == part && unlock.choice == choice) return level;
    }
    return 1;
}

}  // namespace recess::profile
