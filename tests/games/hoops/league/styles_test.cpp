// Each team does more of what it is known for than any other. The figures are printed.

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <string>

#include "catalog/catalog.hpp"
#include "games/hoops/league/franchise.hpp"
#include "games/hoops/rules/events.hpp"

namespace recess::league {
namespace {

struct Scouted {
    float matches = 0;
    float wins = 0;
    float points = 0;
    float tries = 0;  ///< Dunks included.
    float threes_tried = 0;
    float dunks = 0;
    float passes = 0;
    float lobs = 0;
    float knockdowns = 0;
    float blocks = 0;
    float ball_s = 0;
};

void scout(match::Match match, const Fixture& fixture, std::vector<Scouted>& all) {
    const auto of_seat = [&](int seat) -> Scouted& { return all[fixture.teams[seat % 2]]; };
    while (!match.finished()) {
        match.tick();
        const auto& state = match.state().as<hoops::State>();
        if (state.phase == hoops::Phase::live && state.ball.holder != hoops::nobody)
            of_seat(state.ball.holder).ball_s += hoops::to_seconds(1);
        for (const hoops::Event& event : match.events().as<hoops::Event>()) {
            if (const auto* shot = std::get_if<hoops::Shot>(&event); shot != nullptr && shot->points == 3)
                ++of_seat(shot->player).threes_tried;
            if (const auto* pass = std::get_if<hoops::Pass>(&event))
                ++(pass->lob ? of_seat(pass->player).lobs : of_seat(pass->player).passes);
        }
    }
    const Result result = result_from(fixture, match.state());
    for (int seat = 0; seat < hoops::max_players; ++seat) {
        of_seat(seat).points += static_cast<float>(result.box[seat].points);
        of_seat(seat).tries += static_cast<float>(result.box[seat].shots);
        of_seat(seat).dunks += static_cast<float>(result.box[seat].dunks);
        of_seat(seat).knockdowns += static_cast<float>(result.box[seat].knockdowns);
        of_seat(seat).blocks += static_cast<float>(result.box[seat].blocks);
    }
    for (const int team : fixture.teams) ++all[team].matches;
    if (const auto winner = result.winner()) ++all[*winner].wins;
}

std::vector<Scouted> scout_round_robins(const Teams& teams, int seasons) {
    std::vector<Scouted> all(team_count);
    Franchise franchise{.seed = 1};
    for (int season = 0; season < seasons; ++season) {
        franchise.begin_season();
        for (int round = 0; round < regular_rounds; ++round) {
            for (const Fixture& fixture : franchise.season().fixtures(round))
                scout(stage(catalog::game("hoops"), teams, franchise, fixture), fixture, all);
        }
    }
    return all;
}

struct Trait {
    std::string_view team;
    std::string_view measure;
    float (*of)(const Scouted&);
    bool least = false;
};

constexpr std::array<Trait, team_count> traits{{
    {"Archers", "% of tries from three", [](const Scouted& it) { return 100 * it.threes_tried / it.tries; }},
    {"Oxen", "% of tries from inside",
     [](const Scouted& it) { return 100 - 100 * it.threes_tried / it.tries; }},
    {"Swarm", "passes a match", [](const Scouted& it) { return it.passes / it.matches; }},
    {"Comets", "s in hand a try", [](const Scouted& it) { return it.ball_s / it.tries; }, true},
    {"Kites", "lobs a match", [](const Scouted& it) { return it.lobs / it.matches; }},
    {"Foxes", "knock-downs a match", [](const Scouted& it) { return it.knockdowns / it.matches; }},
    {"Towers", "blocks a match", [](const Scouted& it) { return it.blocks / it.matches; }},
    {"Owls", "s in hand a try", [](const Scouted& it) { return it.ball_s / it.tries; }},
}};

TEST(Styles, EachTeamLeadsTheLeagueInItsOwnTrait) {
    const char* seasons = std::getenv("RECESS_SCOUTED_SEASONS");
    const Teams teams = stock_teams();
    const std::vector<Scouted> all = scout_round_robins(teams, seasons != nullptr ? std::stoi(seasons) : 3);
    for (int team = 0; team < team_count; ++team) {
        const Trait& trait = traits[team];
        ASSERT_EQ(teams[team].club.name.view(), trait.team);
        std::vector<float> others;
        for (const Scouted& other : all) {
            if (&other != &all[team]) others.push_back(trait.of(other));
        }
        std::ranges::sort(others);
        const Scouted& own = all[team];
        fmt::print("{:8} {:5.1f} {:24} others {:.1f} to {:.1f}; wins {:.0f}%, {:.1f} points, {:.1f} dunks\n",
                   trait.team, trait.of(own), trait.measure, others.front(), others.back(),
                   100 * own.wins / own.matches, own.points / own.matches, own.dunks / own.matches);
        EXPECT_TRUE(trait.least ? trait.of(own) < others.front() : trait.of(own) > others.back())
            << trait.team;
    }
}

}  // namespace
}  // namespace recess::league
