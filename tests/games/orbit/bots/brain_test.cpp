#include "games/orbit/bots/brain.hpp"

#include <gmock/gmock.h>

#include "tests/games/orbit/arena.hpp"

namespace recess::orbit {
namespace {

using test::Arena;

/// Seat i has skill i of `skills`, counted round and round.
void play_out(Arena& arena, const std::vector<Skill>& skills) {
    std::vector<Brain> brains;
    brains.reserve(arena.inputs.size());
    for (int seat = 0; seat < arena.setup.seats; ++seat)
        brains.emplace_back(arena.setup, seat, skills[seat % skills.size()]);
    while (!Game::finished(arena.state)) {
        for (std::size_t seat = 0; seat < brains.size(); ++seat)
            arena.inputs[seat] = brains[seat].think(arena.setup, arena.state);
        arena.run(1);
    }
}

/// What seat 0 decides at its first look about.
Intent intent_in(Arena& arena) {
    arena.setup.tuning.legend.alertness = 1;
    Brain brain(arena.setup, 0, Skill::legend);
    brain.think(arena.setup, arena.state);
    return brain.mind().intent;
}

TEST(OrbitBot, AmongEightProsWeaponsKillOftenAndCrashesSeldom) {
    Arena arena({.named = {{"minutes", "2"}}});
    play_out(arena, {Skill::pro});
    EXPECT_GE(arena.all<Kill>().size(), 120 / 20);
    EXPECT_GE(arena.all<Kill>().size(), 4 * arena.all<Crash>().size());
}

TEST(OrbitBot, EachSkillBeatsTheOneBelowThreeTimesInFour) {
    for (const auto& [weaker, stronger] :
         {std::pair(Skill::rookie, Skill::pro), std::pair(Skill::pro, Skill::legend)}) {
        int wins = 0;
        for (std::uint32_t seed = 1; seed <= 8; ++seed) {
            Arena arena({.seed = seed, .named = {{"mode", "teams"}, {"ships", "4"}, {"minutes", "1"}}});
            const int side = static_cast<int>(seed % 2);
            play_out(arena, side == 0 ? std::vector{stronger, weaker} : std::vector{weaker, stronger});
            wins += arena.state.winner == side ? 1 : 0;
        }
        EXPECT_GE(wins, 6);
    }
}

TEST(OrbitBot, AvoidsBeforeItFleesAndFleesBeforeItChases) {
    Arena arena = Arena::lone_planet(3, 42, 62);
    arena.put(0, {0, 0, -500}, {0, 0, 60});
    arena.put(1, {0, 0, -400}, {0, 0, 60});
    EXPECT_EQ(intent_in(arena), Intent::chase);

    Arena hurt = arena;
    hurt.state.ships[0].shield = 0;
    EXPECT_EQ(intent_in(hurt), Intent::flee);

    arena.put(2, {0, 0, -560}, {0, 0, 60});
    EXPECT_EQ(intent_in(arena), Intent::flee);

    arena.put(0, {0, 0, -75}, {0, 0, 60});
    arena.put(2, {0, 0, -135}, {0, 0, 60});
    EXPECT_EQ(intent_in(arena), Intent::avoid);
}

}  // namespace
}  // namespace recess::orbit
