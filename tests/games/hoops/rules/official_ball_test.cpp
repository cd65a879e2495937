// The shipped coefficients with a size-7 ball and an official basket, against rule-book and published
// figures. docs/hoops.md lists the sources.

#include "games/hoops/rules/ball.hpp"
#include "tests/games/hoops/rules/pitch.hpp"

namespace recess::hoops {
namespace {

constexpr float free_throw = 4.225F;
constexpr float release = 2.134F;
constexpr float rim = 3.05F;

Setup official_setup() {
    Setup setup = shipped_setup();
    setup.team_size = 1;
    setup.tuning.ball.radius = 0.12F;
    setup.tuning.ball.mass = 0.6F;
    setup.court.basket = {.ring_height = rim,
                          .ring_radius = 0.225F,
                          .tube_radius = 0.009F,
                          .ring_from_end = 1.575F,
                          .board_gap = 0.15F,
                          .board_width = 1.8F,
                          .board_height = 1.05F,
                          .board_bottom = 2.9F,
                          .board_thickness = 0.03F,
                          .pole_setback = 3,
                          .pole_radius = 0.1F};
    return setup;
}

physics::Air official_air(bool with_air) {
    return physics::air_for(official_setup().tuning.ball, 9.81F, with_air ? 1.2F : 0);
}

physics::Descent throw_at(bool with_air, float speed, float degrees, float backspin_hz = 0) {
    const physics::Motion launch{
        up * release, look_direction(0, radians(degrees)) * speed, {-2 * pi * backspin_hz, 0, 0}};
    return physics::descend_to(official_air(with_air), launch, rim, tick_s);
}

float speed_for(bool with_air, float distance, float degrees, float backspin_hz = 0) {
    float low = 5;
    float high = 14;
    for (int i = 0; i < 20; ++i) {
        const float speed = (low + high) / 2;
        (throw_at(with_air, speed, degrees, backspin_hz).motion.position.z < distance ? low : high) = speed;
    }
    return low;
}

struct Result {
    bool scored = false;
    bool touched_ring = false;
    bool touched_board = false;
};

/// Flies a ball by the rules; positions are from the spot under the ring's centre, with the board toward +z.
Result try_flight(const Setup& setup, const physics::Motion& launch) {
    State state;
    state.ball = {.position = launch.position + flat(hoop_of(setup.court, 0).ring),
                  .velocity = launch.velocity,
                  .spin = launch.spin,
                  .flight = Flight::loose};
    Result result;
    Events events;
    for (int tick = 0;
         tick < 600 && !result.scored && (state.ball.position.y > 2.8F || state.ball.velocity.y > 0);
         ++tick) {
        result.scored = move_ball(setup, state, events).has_value();
    }
    for (const Event& event : events) {
        result.touched_ring |= std::get<Bounce>(event).surface == Surface::ring;
        result.touched_board |= std::get<Bounce>(event).surface == Surface::board;
    }
    return result;
}

TEST(OfficialBall, PassesTheBounceTest) {
    Pitch pitch(official_setup());
    pitch.state.ball.position.y = 1.8F + 0.12F;
    ASSERT_TRUE(pitch.await<Bounce>());
    while (pitch.state.ball.velocity.y > 0) pitch.tick();
    EXPECT_NEAR(pitch.state.ball.position.y - 0.12F, 1.06, 0.025);
}

TEST(OfficialBall, FliesTheReferenceShots) {
    struct Reference {
        bool with_air;
        float distance, degrees, speed, seconds, entry_degrees;
    };
    for (const Reference& shot : {Reference{false, free_throw, 52, 7.171F, 0.957F, 40.2F},
                                  Reference{true, free_throw, 52, 7.508F, 0.976F, 43.0F},
                                  Reference{false, 6.75F, 48, 8.709F, 1.158F, 40.0F},
                                  Reference{true, 6.75F, 48, 9.342F, 1.193F, 44.0F}}) {
        const physics::Descent descent = throw_at(shot.with_air, shot.speed, shot.degrees);
        EXPECT_NEAR(descent.motion.position.z, shot.distance, 0.015);
        EXPECT_NEAR(descent.seconds, shot.seconds, 0.003);
        EXPECT_NEAR(-pitch_of(descent.motion.velocity), radians(shot.entry_degrees), radians(0.2F));
    }
    EXPECT_NEAR(free_throw - throw_at(true, 7.171F, 52).motion.position.z, 0.42, 0.02);
    EXPECT_NEAR(6.75 - throw_at(true, 8.709F, 48).motion.position.z, 0.90, 0.02);
    EXPECT_NEAR(throw_at(false, 7.171F * 1.01F, 52).motion.position.z - free_throw, 0.11, 0.01);
    EXPECT_NEAR(throw_at(false, 8.709F * 1.01F, 48).motion.position.z - 6.75, 0.16, 0.01);
}

TEST(OfficialBall, FallsAtTwentyMetresASecondAtMost) {
    physics::Motion motion;
    for (int tick = 0; tick < 2400; ++tick) physics::fly(official_air(true), motion, tick_s);
    EXPECT_NEAR(-motion.velocity.y, 20, 0.2);
}

TEST(OfficialBall, BrancaziosAngleNeedsTheLeastSpeed) {
    for (const auto& [distance, degrees] : {std::pair{free_throw, 51.1F}, std::pair{6.75F, 48.9F}}) {
        EXPECT_LT(speed_for(false, distance, degrees), speed_for(false, distance, degrees - 1));
        EXPECT_LT(speed_for(false, distance, degrees), speed_for(false, distance, degrees + 1));
    }
}

TEST(OfficialBall, ACleanEntryNeedsThirtyThreeAndAHalfDegrees) {
    hoops::Setup setup = official_setup();
    setup.court.gravity = setup.court.air_density = 0;  // The figure is for a straight path.
    const auto enters_cleanly = [&](float degrees) {
        const Vec3 way = look_direction(0, radians(-degrees));
        return !try_flight(setup, {hoop_of(setup.court, 0).ring.y * up - way, way * 6.0F}).touched_ring;
    };
    EXPECT_TRUE(enters_cleanly(33.8F));
    EXPECT_FALSE(enters_cleanly(33.2F));
}

TEST(OfficialBall, TranAndSilverbergsFreeThrowPeaksAtTheTopOfTheBoardAndDrops) {
    const float aim = free_throw + 0.225F - 0.12F - 0.05F;  // A 5 cm gap to the back of the ring.
    const physics::Motion launch{{0, release, -free_throw},
                                 look_direction(0, radians(52)) * speed_for(true, aim, 52, 3),
                                 {-6 * pi, 0, 0}};
    EXPECT_TRUE(try_flight(official_setup(), launch).scored);
    const float peak = physics::descend_to(official_air(true), launch, 99, tick_s).motion.position.y;
    EXPECT_NEAR(peak + 0.12F, 3.95, 0.05);
}

/// The share of 1,000 free throws that drop, aimed `beyond` the centre, with a person's scatter in speed and
/// angle.
float free_throw_rate(float beyond) {
    const Setup setup = official_setup();
    const float speed = speed_for(true, free_throw + beyond, 52, 3);
    Random random;
    int made = 0;
    for (int i = 0; i < 1000; ++i) {
        const float yaw = random.bell(radians(0.6F));
        const Vec3 way = look_direction(yaw, radians(52 + random.bell(1)));
        made += try_flight(setup,
                           {{0, release, -free_throw}, way * (speed + random.bell(0.06F)), {-6 * pi, 0, 0}})
                    .scored;
    }
    return static_cast<float>(made) / 1000;
}

TEST(OfficialBall, AimingAtTheBackOfTheRingBeatsAimingAtItsCentre) {
    EXPECT_GT(free_throw_rate(0.055F), free_throw_rate(0) + 0.01F);
}

/// The mean place on the board, across it and up it, of the bank shots that drop from 2.5 m at `degrees`
/// round.
Vec2 best_bank_target(float degrees) {
    const Setup setup = official_setup();
    const Vec3 from = heading(radians(180 - degrees)) * 2.5F + up * release;
    Vec2 sum{};
    int made = 0;
    for (int across = -10; across <= 20; ++across) {
        for (int high = 0; high <= 16; ++high) {
            const Vec3 target{0.025F * static_cast<float>(across), 3.15F + 0.04F * static_cast<float>(high),
                              0.375F - 0.12F};
            const Vec3 spin = right_of(direction_of(flat(target - from))) * (6 * pi);
            const Result result = try_flight(
                setup,
                {from, physics::solve_arc(official_air(true), from, spin, target, 0.15F, tick_s), spin});
            if (!result.scored || !result.touched_board) continue;
            sum += Vec2(target);
            ++made;
        }
    }
    return sum / static_cast<float>(made);
}

TEST(OfficialBall, BankTargetsFormAVAndLineUpWithAnAxisBehindTheGlass) {
    EXPECT_NEAR(best_bank_target(0).x, 0, 0.02);
    Vec2 last = best_bank_target(0);
    for (const float degrees : {30.0F, 60.0F}) {
        const Vec2 target = best_bank_target(degrees);
        EXPECT_GT(target.x, last.x);
        EXPECT_GT(target.y, last.y);
        last = target;
        // The line of flight, carried on through the board to the court's long axis. The target is the ball's
        // centre, which is a radius short of the glass.
        const Vec3 from = heading(radians(180 - degrees)) * 2.5F;
        const float behind_glass = target.x * (0.255F - from.z) / (from.x - target.x) - 0.12F;
        EXPECT_NEAR(behind_glass, 0.084, 0.06);
    }
}

}  // namespace
}  // namespace recess::hoops
