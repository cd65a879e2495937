// A strike goes where it is aimed. The fist or the foot is measured on the solved skeleton.

#include <gtest/gtest.h>

#include <cstdio>
#include <string>

#include "tests/games/duel/rules/ring.hpp"

namespace recess::duel {
namespace {

enum class Footing : std::uint8_t { standing, crouched, airborne };

/// Seat 0 alone, about to strike. A jump is timed so that the limb is out near its top.
Ring poised(Footing footing, const Move& move) {
    Ring ring(7.5F);
    ring.inputs[0].crouch = footing == Footing::crouched;
    ring.run(0.3F);
    if (footing == Footing::airborne) {
        ring.inputs[0].jump = true;
        ring.run(std::max(0.4F - move.windup_s, tick_s));
    }
    return ring;
}

struct Attempt {
    float miss_m = 1e9F;
    bool reachable = false;
};

/// A point counts as reachable if it is within the limb's length of its root, less a hand's breadth, at the
/// moment of full stretch. That is plain geometry, and owes nothing to the code that bends the limb.
Attempt strike_at(Ring ring, const Move& move, Vec2 target) {
    ring.launch(move, target);
    Attempt attempt;
    for (int tick = 1; tick <= timing_of(ring.setup, move).spent; ++tick) {
        ring.tick();
        if (stage_of(ring.setup, ring.left()) != Stage::swing) continue;
        attempt.miss_m = std::min(attempt.miss_m, length(body_of(ring.left()).tips[move.limb] - target));
        if (tick != timing_of(ring.setup, move).extended) continue;
        const Vec2 root = ring.left().to_plane(root_of(ring.left().form, move.limb));
        attempt.reachable = length(target - root) < (is_foot(move.limb) ? 0.9F : 0.62F);
    }
    return attempt;
}

void expect_accurate(Footing footing, const Move& move) {
    const Ring ring = poised(footing, move);
    int reached = 0;
    float worst_m = 0;
    for (int column = 0; column < 10; ++column) {
        for (int row = 0; row < 22; ++row) {
            const Vec2 ahead = Vec2(0.3F, 0.08F) + 0.16F * Vec2(column, row);
            const Attempt attempt = strike_at(ring, move, ahead + Vec2(ring.state.fighters[0].position.x, 0));
            if (!attempt.reachable) continue;
            ++reached;
            worst_m = std::max(worst_m, attempt.miss_m);
            EXPECT_LT(attempt.miss_m, 0.03F) << move.name.view() << " at " << ahead.x << ", " << ahead.y;
        }
    }
    std::printf("%-16s %3d points, worst %.1f mm\n", std::string(move.name.view()).c_str(), reached,
                worst_m * 1000);
    EXPECT_GE(reached, 10) << move.name.view();
}

TEST(Reach, StandingEveryMoveIsWithinThreeCentimetres) {
    for (const Move& move : classic_setup().moves) expect_accurate(Footing::standing, move);
}

TEST(Reach, CrouchedEveryMoveIsWithinThreeCentimetres) {
    for (const Move& move : classic_setup().moves) {
        if (!move.special) expect_accurate(Footing::crouched, move);
    }
}

TEST(Reach, InTheAirEveryBasicIsWithinThreeCentimetres) {
    for (const Move& move : classic_setup().moves) {
        if (is_basic(move)) expect_accurate(Footing::airborne, move);
    }
}

TEST(Reach, TheTargetLocksWhenTheStrikeStarts) {
    Ring ring;
    ring.press(Attack::light_punch, ring.spot(1, Part::head));
    ring.inputs[0].block = true;
    ring.inputs[0].aim_at(ring.spot(1, Part::foot));
    EXPECT_EQ(ring.await<Hit>().value_or(Hit{}).part, Part::head);
}

TEST(Reach, AHookCurvesAndAJabDoesNot) {
    const auto bow_of = [](std::string_view name) {
        Ring ring(6);
        const Move& move = ring.move(name);
        ring.launch(move, {-2.3F, 1.4F});
        std::vector<Vec3> way;
        while (ring.left().act_ticks < timing_of(ring.setup, move).extended) {
            ring.tick();
            if (stage_of(ring.setup, ring.left()) == Stage::swing)
                way.push_back(ring.left().form.tips[move.limb]);
        }
        return length(cross(way[way.size() / 2] - way.front(), direction_of(way.back() - way.front())));
    };
    EXPECT_LT(bow_of("light_punch"), 0.05F);
    EXPECT_GT(bow_of("heavy_hook"), 0.1F);
    EXPECT_GT(bow_of("heavy_uppercut"), 0.1F);
}

}  // namespace
}  // namespace recess::duel
