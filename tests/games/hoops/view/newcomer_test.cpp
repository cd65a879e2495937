// A model of someone in their first minute. They act only on what the HUD showed a quarter of a second ago,
// anticipate nothing, never jump, and their hand shakes throughout.

#include <gtest/gtest.h>

#include <deque>
#include <iostream>

#include "tests/games/hoops/view/practice.hpp"

namespace recess::hoops {
namespace {

constexpr float reaction_s = 0.25F;
constexpr float reaction_spread_s = 0.04F;  // A standard deviation, as are the next two.
constexpr float tremor_a_frame = radians(0.35F);
constexpr Vec2 facing_error{radians(18), radians(8)};
constexpr float correction_per_s = 1.2F;  // Radians of hand for each metre that the arc looks to be off.

struct Glance {
    Vec2 arc{};
    bool arc_green = false;
    bool bar_green = false;  ///< Or past it.
};

Glance glance_at_hud(Practice& practice) {
    const Tuning& tuning = practice.setup().tuning;
    const float green = green_power(tuning.shot, shot_distance(practice.setup(), practice.state(), 0));
    return {.arc = {practice.shown().arc_right, practice.shown().arc_long},
            .arc_green = practice.grade() == AimGrade::good,
            .bar_green = charge_level(tuning, practice.me()) >= green - tuning.shot.power.green_half_width};
}

bool newcomer_scores(const Vec3& from_ring, std::uint32_t seed) {
    Random random = Random::stream(seed, 99);
    const auto lag_frames = static_cast<std::size_t>(
        std::lround((reaction_s + random.bell(reaction_spread_s)) / Practice::frame_s));
    const auto scatter = [&](Vec2 sigma) { return Vec2{random.bell(sigma.x), random.bell(sigma.y)}; };

    Practice practice(from_ring, seed);
    const Vec2 facing = scatter(facing_error);
    practice.face_ring(facing.x, facing.y);
    practice.hands.press(input::Mouse::right);

    std::deque<Glance> on_the_way(lag_frames);
    while (practice.state().ball.holder == 0) {
        const Glance seen = on_the_way.front();
        on_the_way.pop_front();
        const Vec2 correction = seen.arc_green ? Vec2{} : -seen.arc * correction_per_s * Practice::frame_s;
        const Vec2 hand = correction + scatter(Vec2(tremor_a_frame));
        practice.turn(hand.x, hand.y);
        if (seen.arc_green) practice.hands.press(input::Mouse::left);
        if (seen.bar_green) practice.hands.release(input::Mouse::left);
        practice.frame();
        on_the_way.push_back(glance_at_hud(practice));
    }
    // Only the first try counts, not a put-back.
    while (practice.state().attempt.player == 0 && practice.state().ball.holder == nobody) practice.frame();
    return practice.happened<Basket>();
}

void expect_most_go_in(const Vec3& from_ring) {
    constexpr int shots = 100;
    int made = 0;
    for (std::uint32_t seed = 1; seed <= shots; ++seed) made += newcomer_scores(from_ring, seed) ? 1 : 0;
    std::cout << "Made " << made << " of " << shots << ".\n";
    EXPECT_GT(made, shots / 2);
}

TEST(Newcomer, MakesOverHalfOfOpenFourMetreShotsFromTheFront) {
    expect_most_go_in({0, 0, -4});
}

TEST(Newcomer, MakesOverHalfOfOpenFourMetreShotsFromTheSide) {
    expect_most_go_in({4, 0, 0});
}

}  // namespace
}  // namespace recess::hoops
