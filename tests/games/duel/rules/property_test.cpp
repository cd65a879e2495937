// Whatever the inputs, and whatever numbers a data file may hold, a match stays sound and ends.

#include <gtest/gtest.h>

#include <cmath>

#include "core/random.hpp"
#include "games/duel/rules/game.hpp"
#include "tests/games/duel/rules/ring.hpp"
#include "tests/support/extremes.hpp"

namespace recess::duel {
namespace {

/// Mashes buttons, but leans toward the opponent so that things happen.
void mash(Random& random, const State& state, int seat, Input& input) {
    for (bool& button : input.attacks) button = random.chance(0.008F);
    input.jump = random.chance(0.002F);
    for (bool* button : {&input.crouch, &input.block}) {
        if (random.chance(*button ? 0.02F : 0.008F)) *button = !*button;
    }
    if (!random.chance(0.06F)) return;
    input.walk = random.chance(0.4F) ? state.fighters[seat].facing : random.below(3) - 1;
    const float wildness = random.chance(0.9F) ? 0.8F : 12;
    Vec2 aim = state.fighters[other(seat)].position + Vec2(0, 1);
    aim.x += random.spread(wildness);
    aim.y += random.spread(wildness);
    input.aim_at(aim);
}

/// Checked before rounding, which would hide a NaN.
void check_soundness(const Setup& setup, const State& state) {
    for (const Fighter& fighter : state.fighters) {
        ASSERT_TRUE(std::isfinite(length(fighter.velocity + fighter.form.hips)));
        for (const Vec3& tip : fighter.form.tips) ASSERT_LT(length(tip), 4);
        ASSERT_LE(std::abs(fighter.position.x), setup.tuning.match.half_width + 1e-3F);
        ASSERT_GE(fighter.position.y, 0);
        for (const float bar : {fighter.health, fighter.guard, fighter.energy})
            ASSERT_TRUE(bar >= 0 && bar <= 100);
    }
    const Vec2 gap = state.fighters[0].position - state.fighters[1].position;
    if (gap.y == 0) ASSERT_GT(std::abs(gap.x), setup.tuning.movement.body_width - 2e-3F) << "they overlap";
    Game::check_state(setup, state);
}

/// Adds up how many events of each kind there were.
void play_at_random(const Setup& setup, Random& random, std::span<int> counts) {
    const schema::Schema schema = state_schema();
    State state = start(setup);
    std::array<Input, 2> inputs{};
    std::array<int, 2> wound_up{-1, -1};
    while (state.phase != Phase::over && !testing::Test::HasFailure()) {
        ASSERT_LT(state.tick, 1200 * tick_rate) << "every match ends";
        for (const int seat : {0, 1}) mash(random, state, seat, inputs[seat]);
        Events events;
        step(setup, state, inputs, events);
        check_soundness(setup, state);
        schema.quantise(&state);
        for (const Event& event : events) {
            ++counts[event.index()];
            if (const auto* windup = std::get_if<Windup>(&event)) wound_up[windup->fighter] = state.tick;
            if (const auto* hit = std::get_if<Hit>(&event)) {
                const int started = std::exchange(wound_up[hit->attacker], -1);
                ASSERT_NE(started, -1) << "a strike hits once";
                ASSERT_GE(state.tick - started, setup.rules == RuleSet::classic ? 30 : 60);
            }
        }
    }
}

TEST(RandomFights, StaySoundAndEnd) {
    std::array<int, std::variant_size_v<Event>> counts{};
    for (std::uint32_t seed = 0; seed < 24; ++seed) {
        SCOPED_TRACE(seed);
        Random random = Random::stream(seed, 99);
        play_at_random(seed % 2 == 0 ? classic_setup() : tactical_setup(), random, counts);
    }
    for (const Event& kind : std::initializer_list<Event>{Hit{}, RoundEnd{}, Jump{}, Dash{}, MatchOver{}}) {
        EXPECT_GT(counts[kind.index()], 0) << "random play never reached event " << kind.index();
    }
}

TEST(RandomFights, AreTheSameInAMirror) {
    Random random = Random::stream(3, 0);
    Ring ring(2);
    Ring mirror(-2);
    std::swap(mirror.left().facing, mirror.right().facing);
    ring.setup.mode = mirror.setup.mode = Mode::tutorial;
    for (int tick = 0; tick < 12000; ++tick) {
        for (const int seat : {0, 1}) {
            mash(random, ring.state, seat, ring.inputs[seat]);
            mirror.inputs[seat] = ring.inputs[seat];
            mirror.inputs[seat].walk *= -1;
            mirror.inputs[seat].aim_x *= -1;
        }
        ring.tick();
        mirror.tick();
        ASSERT_NEAR(ring.left().position.x, -mirror.left().position.x, 0.02F) << tick;
    }
    EXPECT_GT(ring.all<Hit>().size(), 5U);
    EXPECT_EQ(ring.all<Hit>().size(), mirror.all<Hit>().size());
}

TEST(RandomFights, SurviveTheEndsOfEveryRangeInTheDataFiles) {
    std::array<int, std::variant_size_v<Event>> counts{};
    for (std::uint32_t seed = 0; seed < 30; ++seed) {
        SCOPED_TRACE(seed);
        Random random = Random::stream(seed, 98);
        duel::Setup setup = classic_setup();
        test::push_to_extremes(setup_schema(), &setup, random, 80, [&] { check_setup(setup); });
        setup.tuning.match.round_s = 12;
        play_at_random(setup, random, counts);
    }
}

}  // namespace
}  // namespace recess::duel
