#include "cli/verdict.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <vector>

#include "core/text.hpp"

namespace recess::cli {
namespace {

std::vector<std::string> members_of(const Roster& roster, int team) {
    std::vector<std::string> names;
    for (const Seat& seat : roster.seats) {
        if (seat.team == team) names.push_back(printable(seat.name.view()));
    }
    return names;
}

std::string race_verdict(const Roster& roster, const Outcome& outcome) {
    const bool alone = roster.seats.size() == 1;
    if (!outcome.winner) {
        return alone ? fmt::format("{} did not finish", members_of(roster, 0).front()) : "nobody finished";
    }
    const auto seat = std::ranges::find(roster.seats, *outcome.winner, &Seat::team);
    return fmt::format("{} {} in {:.2f} s", printable(seat->name.view()), alone ? "finished" : "won",
                       outcome.times_ms[*outcome.winner] / 1000.0);
}

std::string lone_team_verdict(const Roster& roster, const Outcome& outcome, double length_s) {
    const std::vector<std::string> names = members_of(roster, 0);
    return fmt::format("{} scored {} {} {:.0f} s",
                       names.size() == 1 ? names.front() : fmt::format("a team of {}", names.size()),
                       outcome.score.front(), outcome.winner ? "and won after" : "in", length_s);
}

/// The best come first.
std::string free_for_all_verdict(const Roster& roster, const Outcome& outcome) {
    std::vector<int> teams(outcome.score.size());
    std::iota(teams.begin(), teams.end(), 0);
    std::ranges::stable_sort(teams, std::greater(), [&](int team) { return outcome.score[team]; });
    std::vector<std::string> scores;
    scores.reserve(teams.size());
    for (const int team : teams) {
        scores.push_back(fmt::format("{} {}", members_of(roster, team).front(), outcome.score[team]));
    }
    const std::string ending = outcome.winner
                                   ? fmt::format("{} wins", members_of(roster, *outcome.winner).front())
                                   : "a tie for first";
    return fmt::format("{}, {}", fmt::join(scores, ", "), ending);
}

std::string teams_verdict(const GameInfo& info, const Outcome& outcome) {
    std::vector<std::string> scores;
    for (std::size_t team = 0; team < outcome.score.size(); ++team) {
        scores.push_back(fmt::format("{} {:2}", info.team_names[team], outcome.score[team]));
    }
    const std::string ending =
        outcome.winner ? fmt::format("{} win", info.team_names[*outcome.winner]) : "a draw";
    return fmt::format("{}, {}", fmt::join(scores, ", "), ending);
}

}  // namespace

std::string verdict(const GameInfo& info, const Roster& roster, const Outcome& outcome, double length_s) {
    if (outcome.is_race()) return race_verdict(roster, outcome);
    if (outcome.score.size() == 1) return lone_team_verdict(roster, outcome, length_s);
    if (outcome.score.size() == roster.seats.size()) return free_for_all_verdict(roster, outcome);
    return teams_verdict(info, outcome);
}

}  // namespace recess::cli
