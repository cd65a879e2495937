#include <gtest/gtest.h>

#include "games/duel/bots/brain.hpp"
#include "tests/games/duel/rules/ring.hpp"

namespace recess::duel {
namespace {

/// A bot in seat 1, and a test's hands in seat 0.
struct Sparring : Ring {
    Sparring(std::uint32_t seed, Skill skill, const duel::Setup& given)
        : Ring(1.1F, seeded(given, seed)), brain(setup, 1, skill) {}

    static duel::Setup seeded(duel::Setup given, std::uint32_t seed) {
        given.seed = seed;
        given.mode = Mode::tutorial;
        return given;
    }

    void spar() {
        inputs[1] = brain.think(setup, state);
        tick();
    }

    Brain brain;
};

TEST(Bots, TheirAimTravelsAndTheyReadALookLate) {
    int reads = 0;
    for (std::uint32_t seed = 0; seed < 20; ++seed) {
        duel::Setup timid = tactical_setup();
        timid.tuning.pro.aggression = 0;
        Sparring fight(seed, Skill::pro, timid);
        fight.inputs[0].aim_at({0.5F, 1.5F});
        int guarded_ticks = 0;
        while (guarded_ticks < 30 && fight.state.tick < 1200) {
            const Vec2 before = fight.right().aim;
            fight.spar();
            ASSERT_LT(length(fight.right().aim - before), 0.09F);
            guarded_ticks = fight.right().blocking ? guarded_ticks + 1 : 0;
        }
        fight.inputs[0].aim_at({0.5F, 0.9F});
        for (int tick = 0; tick < to_ticks(0.45F) && fight.right().blocking; ++tick) {
            fight.spar();
            if (!fight.right().blocking || fight.right().aim.y > 1.3F) continue;
            EXPECT_GT(tick, to_ticks(0.2F));
            ++reads;
            break;
        }
    }
    EXPECT_GT(reads, 1);
}

TEST(Bots, NeverBackIntoAWall) {
    for (std::uint32_t seed = 0; seed < 10; ++seed) {
        Sparring fight(seed, Skill::rookie, classic_setup());
        for (int tick = 0; tick < 10 * tick_rate; ++tick) {
            fight.left().position.x = 3;
            fight.right().position.x = 4;
            fight.inputs[0].aim_at(fight.spot(1, Part::torso));
            fight.inputs[0].button(Attack::light_punch) = tick % 120 == 0;
            fight.spar();
            ASSERT_TRUE(fight.inputs[1].walk != 1 || fight.right().act == Act::strike);
        }
    }
}

TEST(Bots, AimLowerAtSomeoneWhoCrouches) {
    Sparring fight(1, Skill::legend, classic_setup());
    fight.inputs[0].crouch = true;
    for (int tick = 0; tick < 30 * tick_rate; ++tick) fight.spar();
    EXPECT_GT(fight.right().statistics.head_hits, 3);
    EXPECT_GT(fight.right().statistics.hits, fight.right().statistics.strikes * 3 / 4);
}

}  // namespace
}  // namespace recess::duel
