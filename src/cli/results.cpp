#include "cli/results.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "cli/verdict.hpp"
#include "core/text.hpp"

namespace recess::cli {
namespace {

std::size_t name_width(const Roster& roster) {
    std::size_t width = 10;
    for (const Seat& seat : roster.seats) width = std::max(width, seat.name.view().size());
    return width;
}

std::string player_json(const GameInfo& info, const Seat& seat, const std::vector<int>& statistics) {
    std::string json = fmt::format(R"({{"name":{},"team":{})", json_string(seat.name.view()), seat.team);
    for (std::size_t i = 0; i < statistics.size(); ++i) {
        json += fmt::format(",{}:{}", json_string(info.statistics[i]), statistics[i]);
    }
    return json + '}';
}

std::string player_row(const GameInfo& info, const Seat& seat, std::size_t width,
                       const std::vector<int>& statistics) {
    std::string row = fmt::format("{:<{}}", printable(seat.name.view()), width);
    for (std::size_t i = 0; i < statistics.size(); ++i) {
        row += fmt::format("  {:>{}}", statistics[i], info.statistics[i].size());
    }
    return row + '\n';
}

}  // namespace

std::string json_string(std::string_view text) {
    std::string json;
    schema::write_json_string(text, json);
    return json;
}

std::string result_json(const match::Match& match, std::uint32_t seed) {
    const GameInfo& info = match.rules().info();
    Outcome outcome = match.rules().outcome(match.state());
    std::vector<std::string> players;
    outcome.statistics.resize(match.roster().seats.size());  // A game need keep none.
    for (std::size_t seat = 0; seat < outcome.statistics.size(); ++seat) {
        players.push_back(player_json(info, match.roster().seats[seat], outcome.statistics[seat]));
    }
    const std::string goal =
        outcome.is_race() ? fmt::format(R"(,"finished":{})", std::ranges::max(outcome.times_ms) > 0) : "";
    return fmt::format(
        R"({{"game":{},"seed":{},"ticks":{},"tick_rate":{},"hash":"{:016x}","score":[{}],"winner":{}{},"players":[{}]}})"
        "\n",
        json_string(info.name), seed, match.ticks(), info.tick_rate, match.hash(),
        fmt::join(outcome.score, ","), outcome.winner ? fmt::to_string(*outcome.winner) : "null", goal,
        fmt::join(players, ","));
}

std::string result_line(const match::Match& match, std::uint32_t seed) {
    return fmt::format("{}, seed {}: {} (hash {:016x})\n", match.rules().info().title, seed,
                       verdict(match.rules().info(), match.roster(), match.rules().outcome(match.state()),
                               static_cast<double>(match.ticks()) / match.rules().info().tick_rate),
                       match.hash());
}

std::string box_score(const match::Match& match, std::uint32_t seed) {
    const GameInfo& info = match.rules().info();
    const Outcome outcome = match.rules().outcome(match.state());
    const std::size_t width = name_width(match.roster());
    std::string table = result_line(match, seed);
    if (info.statistics.empty()) return table;
    // Teams of one, or a single team, share a heading.
    const bool by_team = outcome.score.size() > 1 && outcome.score.size() < match.roster().seats.size();
    for (int team = 0; team < std::ssize(outcome.score); ++team) {
        if (by_team || team == 0) {
            table += fmt::format("\n{:<{}}  {}\n", by_team ? info.team_names[team] : "", width,
                                 fmt::join(info.statistics, "  "));
        }
        for (std::size_t i = 0; i < outcome.statistics.size(); ++i) {
            const Seat& seat = match.roster().seats[i];
            if (seat.team == team) table += player_row(info, seat, width, outcome.statistics[i]);
        }
    }
    return table;
}

}  // namespace recess::cli
