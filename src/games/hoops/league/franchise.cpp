#include "games/hoops/league/franchise.hpp"

#include <cstdlib>
#include <string>
#include <utility>

#include "core/random.hpp"

namespace recess::league {
namespace {

bool look_alike(std::uint32_t colour, std::uint32_t other) {
    constexpr int least_difference = 150;
    int difference = 0;
    for (const unsigned shift : {0U, 8U, 16U})
        difference +=
            std::abs(static_cast<int>(colour >> shift & 0xFFU) - static_cast<int>(other >> shift & 0xFFU));
    return difference < least_difference;
}

Roster roster_for(const Teams& teams, const Fixture& fixture, Skill skill) {
    Roster roster;
    for (int seat = 0; seat < hoops::max_players; ++seat) {
        const Team& team = teams[fixture.teams[seat % 2]];
        roster.seats.push_back({.name = team.players[seat / 2].name,
                                .team = seat % 2,
                                .look = looks_of(team)[seat / 2],
                                .skill = skill});
    }
    return roster;
}

}  // namespace

void Franchise::begin_season() {
    seasons.push_back({.seed = Random::stream(seed, static_cast<std::uint32_t>(seasons.size())).next()});
}

Teams Franchise::field(Teams stock) const {
    if (!own_club) return stock;
    hoops::Club& club = stock.at(team).club;
    const hoops::Style style = club.style;
    club = *own_club;
    club.style = style;
    return stock;
}

hoops::Jersey away_jersey(const hoops::Jersey& home, hoops::Jersey visitors) {
    constexpr std::uint32_t white = 0xFFF8EC;
    constexpr std::uint32_t black = 0x23263A;
    if (!look_alike(home.cloth, visitors.cloth)) return visitors;
    if (look_alike(home.cloth, white)) return {black, visitors.cloth, white, visitors.pattern};
    // The HUD knows a white jersey by its pattern's colour, so that must not clash either.
    const bool keeps_second = !look_alike(home.cloth, visitors.second) && !look_alike(white, visitors.second);
    return {white, keeps_second ? visitors.second : black, black, visitors.pattern};
}

match::Match stage(const Rules& hoops_rules, const Teams& teams, const Franchise& franchise,
                   const Fixture& fixture) {
    const Team& home = teams.at(fixture.teams[0]);
    const auto number = static_cast<std::uint32_t>(1 + fixture.round * team_count + fixture.teams[0]);
    Value setup = hoops_rules.make_setup(
        {.seed = Random::stream(franchise.season().seed, number).next(),
         .named = {{"map", std::string(home.court.view())}, {"minutes", std::to_string(franchise.minutes)}}});
    auto& clubs = setup.as<hoops::Setup>().clubs;
    for (const int team : fixture.teams) clubs.push_back(teams.at(team).club);
    clubs[1].jersey = away_jersey(clubs[0].jersey, clubs[1].jersey);
    return {hoops_rules, std::move(setup), roster_for(teams, fixture, franchise.skill)};
}

Result result_from(const Fixture& fixture, const Value& last_state) {
    const auto& state = last_state.as<hoops::State>();
    Result result{fixture, {state.score[0], state.score[1]}};
    for (int seat = 0; seat < hoops::max_players; ++seat) result.box[seat] = state.players[seat].statistics;
    return result;
}

Result play_out(const Fixture& fixture, match::Match& match) {
    for (int seat = 0; seat < hoops::max_players; ++seat) {
        if (!match.roster().seats[seat].bot) match.seat_bot(seat);
    }
    while (!match.finished()) match.tick();
    return result_from(fixture, match.state());
}

std::vector<Result> simulate_round(const Rules& hoops_rules, const Teams& teams, const Franchise& franchise) {
    std::vector<Result> results;
    for (const Fixture& fixture : franchise.season().fixtures(franchise.season().round())) {
        match::Match match = stage(hoops_rules, teams, franchise, fixture);
        results.push_back(play_out(fixture, match));
    }
    return results;
}

}  // namespace recess::league
