// Whatever the inputs, and whatever numbers a data file may hold, a match stays sound and ends.

#include "tests/games/hoops/rules/pitch.hpp"
#include "tests/support/extremes.hpp"

namespace recess::hoops {
namespace {

/// Mashes buttons, but drifts toward the ball or the ring so that things happen.
void mash(Random& random, const Pitch& pitch, int seat, Input& input) {
    for (bool* button : {&input.jump, &input.dash, &input.aim, &input.charge, &input.pass}) {
        if (random.chance(*button ? 0.04F : 0.012F)) *button = !*button;
    }
    if (!random.chance(0.05F)) return;
    const State& state = pitch.state;
    const Vec3 target =
        state.ball.holder == seat ? attacked_hoop(pitch.setup, state, seat).ring : state.ball.position;
    input.yaw = random.chance(0.7F) ? yaw_of(target - state.players[seat].position) : random.spread(pi);
    input.pitch = random.spread(1.5F);
    input.move_right = random.spread(1);
    input.move_forward = random.between(-0.3F, 1);
    input.arc_right = random.spread(random.chance(0.8F) ? 0.3F : 8);
    input.arc_long = random.spread(0.6F);
}

/// Checked before rounding, which would hide a NaN.
void check_soundness(const Setup& setup, const State& state) {
    const Ball& ball = state.ball;
    ASSERT_TRUE(std::isfinite(length(ball.position + ball.velocity + ball.spin)));
    ASSERT_GE(ball.position.y, setup.tuning.ball.radius - 0.01F);
    ASSERT_EQ(ball.holder != nobody, ball.flight == Flight::held);
    for (int seat = 0; seat < seat_count(state); ++seat) {
        const Player& player = state.players[seat];
        ASSERT_TRUE(std::isfinite(length(player.position + player.velocity)));
        ASSERT_LT(std::abs(player.position.x), setup.court.cage.width / 2);
        ASSERT_LT(std::abs(player.position.z), setup.court.cage.length / 2);
        ASSERT_GE(player.position.y, player.pit_ticks > 0 ? -setup.tuning.hazards.pit_depth : 0);
        ASSERT_EQ(player.grip != Grip::none, ball.holder == seat) << "one ball";
    }
}

/// Returns how many events of each kind there were.
std::array<int, std::variant_size_v<Event>> play_at_random(const Setup& setup, Random& random) {
    const schema::Schema schema = state_schema();
    Pitch pitch(setup);
    pitch.state = start(setup);
    std::array<int, std::variant_size_v<Event>> counts{};
    Score points = pitch.state.score;
    for (int tick = 0; pitch.state.phase != Phase::over && !testing::Test::HasFailure(); ++tick) {
        EXPECT_LT(tick, 600 * tick_rate) << "every match ends";
        for (int seat = 0; seat < seat_count(pitch.state); ++seat)
            mash(random, pitch, seat, pitch.inputs[seat]);
        Events events;
        step(setup, pitch.state, pitch.inputs, events);
        check_soundness(setup, pitch.state);
        schema.quantise(&pitch.state);
        EXPECT_FALSE(events.full());
        for (const Event& event : events) {
            ++counts[event.index()];
            if (const auto* basket = std::get_if<Basket>(&event)) points[basket->team] += basket->points;
        }
    }
    EXPECT_EQ(pitch.state.score, points);
    return counts;
}

TEST(RandomPlay, StaysSoundAndEnds) {
    std::array<int, std::variant_size_v<Event>> total{};
    for (std::uint32_t seed = 0; seed < 24; ++seed) {
        SCOPED_TRACE(seed);
        Random random = Random::stream(seed, 99);
        const hoops::Setup setup = make_setup(
            {.seed = seed, .named = {{"team-size", std::to_string(seed % 3 + 1)}, {"minutes", "2"}}});
        const auto counts = play_at_random(setup, random);
        for (std::size_t kind = 0; kind < counts.size(); ++kind) total[kind] += counts[kind];
    }
    for (const Event& kind :
         std::initializer_list<Event>{Shot{}, Basket{}, Block{}, Pass{}, Knockdown{}, Dunk{}, Out{}}) {
        EXPECT_GT(total[kind.index()], 0) << "random play never reached event " << kind.index();
    }
}

TEST(RandomPlay, StaysSoundUnderEveryPartyRuleAtOnce) {
    for (std::uint32_t seed = 0; seed < 6; ++seed) {
        SCOPED_TRACE(seed);
        Random random = Random::stream(seed, 97);
        const hoops::Setup setup =
            make_setup({.seed = seed,
                        .named = {{"party", seed % 2 == 0 ? "mayhem" : "mayhem,three-teams"},
                                  {"map", seed % 3 == 0 ? "moon" : "park"},
                                  {"minutes", "1"}}});
        EXPECT_GT(play_at_random(setup, random)[Event(Burst{}).index()], 0);
    }
}

TEST(RandomPlay, SurvivesTheEndsOfEveryRangeInTheDataFiles) {
    const schema::Schema schema = setup_schema();
    for (std::uint32_t seed = 0; seed < 40; ++seed) {
        SCOPED_TRACE(seed);
        Random random = Random::stream(seed, 98);
        hoops::Setup setup = shipped_setup();
        test::push_to_extremes(schema, &setup, random, 40, [&] { check_setup(setup); });
        setup.match_ticks = 30 * tick_rate;
        setup.tuning.match.overtime_s = 5;
        play_at_random(setup, random);
    }
}

}  // namespace
}  // namespace recess::hoops
