#include "games/hoops/league/season.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <tuple>
#include <utility>

#include "core/error.hpp"
#include "core/random.hpp"

namespace recess::league {
namespace {

std::array<int, team_count> draw_lots(std::uint32_t seed) {
    std::array<int, team_count> order{};
    std::iota(order.begin(), order.end(), 0);
    Random random = Random::stream(seed, 0);
    for (int last = team_count - 1; last > 0; --last) std::swap(order[last], order[random.below(last + 1)]);
    return order;
}

/// The circle method: one team stays put while the others move round it. Taking the pairs alternately
/// gives every team three or four matches at home.
std::vector<Fixture> round_robin(std::uint32_t seed, int round) {
    const std::array<int, team_count> order = draw_lots(seed);
    std::vector<Fixture> fixtures;
    for (int pair = 0; pair < team_count / 2; ++pair) {
        const int ahead = (round + pair) % regular_rounds;
        const int behind = pair == 0 ? regular_rounds : (round + regular_rounds - pair) % regular_rounds;
        fixtures.push_back({round, {order[ahead], order[behind]}});
        if ((pair == 0 ? round : pair) % 2 == 1) std::ranges::reverse(fixtures.back().teams);
    }
    return fixtures;
}

void count_in(Standing& standing, int scored, int conceded) {
    ++(scored > conceded ? standing.won : scored < conceded ? standing.lost : standing.drawn);
    standing.scored += scored;
    standing.conceded += conceded;
}

}  // namespace

std::optional<int> Fixture::side_of(int team) const {
    if (team == teams[0]) return 0;
    return team == teams[1] ? std::optional(1) : std::nullopt;
}

std::optional<int> Result::winner() const {
    if (score[0] == score[1] && fixture.round < regular_rounds) return std::nullopt;
    return fixture.teams[score[1] > score[0] ? 1 : 0];
}

std::vector<Fixture> Season::fixtures(int of_round) const {
    if (of_round < regular_rounds) return round_robin(seed, of_round);
    if (of_round > std::min(round(), final_round)) return {};
    if (of_round == semi_final_round) return semi_finals();

    Fixture last{of_round};
    std::size_t side = 0;
    for (const Standing& standing : table()) {
        const auto won_semi = [&](const Result& result) {
            return result.fixture.round == semi_final_round && result.winner() == standing.team;
        };
        if (std::ranges::any_of(results, won_semi)) last.teams.at(side++) = standing.team;
    }
    return {last};
}

std::vector<Fixture> Season::semi_finals() const {
    const std::vector<Standing> top = table();
    return {{semi_final_round, {top[0].team, top[3].team}}, {semi_final_round, {top[1].team, top[2].team}}};
}

std::optional<Fixture> Season::next_fixture_of(int team) const {
    for (const Fixture& fixture : fixtures(round())) {
        if (fixture.side_of(team)) return fixture;
    }
    return std::nullopt;
}

const Result* Season::result_of(const Fixture& fixture) const {
    const auto found = std::ranges::find(results, fixture, &Result::fixture);
    return found != results.end() ? &*found : nullptr;
}

void Season::add_round(const std::vector<Result>& played) {
    if (!std::ranges::equal(played, fixtures(round()), {}, &Result::fixture))
        throw Error("the results of round {} are not those of its fixtures", round() + 1);
    results.insert(results.end(), played.begin(), played.end());
}

std::vector<Standing> Season::table() const {
    std::vector<Standing> standings(team_count);
    for (int team = 0; team < team_count; ++team) standings[team].team = team;
    for (const Result& result : results) {
        if (result.fixture.round >= regular_rounds) break;
        for (const int side : {0, 1})
            count_in(standings[result.fixture.teams[side]], result.score[side], result.score[1 - side]);
    }
    std::ranges::stable_sort(standings, std::greater{}, [](const Standing& standing) {
        return std::tuple{standing.points(), standing.scored - standing.conceded, standing.scored};
    });
    return standings;
}

int Season::place_of(int team) const {
    const std::vector<Standing> standings = table();
    return static_cast<int>(std::ranges::find(standings, team, &Standing::team) - standings.begin());
}

std::vector<Leader> Season::leaders(int hoops::Statistics::*statistic) const {
    std::vector<Leader> all;
    for (int team = 0; team < team_count; ++team) {
        for (int player = 0; player < squad_size; ++player) all.push_back({team, player});
    }
    for (const Result& result : results) {
        for (int seat = 0; seat < hoops::max_players; ++seat) {
            Leader& leader = all[result.fixture.teams[seat % 2] * squad_size + seat / 2];
            leader.total += result.box[seat].*statistic;
            ++leader.matches;
        }
    }
    std::ranges::stable_sort(all, std::greater{}, &Leader::total);
    return all;
}

std::optional<int> Season::champion() const {
    return over() ? results.back().winner() : std::nullopt;
}

}  // namespace recess::league
