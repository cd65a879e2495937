#include <gtest/gtest.h>

#include <map>
#include <set>
#include <string>

#include "tests/games/duel/rules/ring.hpp"

namespace recess::duel {
namespace {

TEST(Damage, IsTheMovesValueTimesThePartsNotRounded) {
    const std::map<std::string, float> values{
        {"light_punch", 5}, {"heavy_punch", 10},    {"light_kick", 10},
        {"heavy_kick", 15}, {"lower_uppercut", 10}, {"heavy_uppercut", 20},
        {"light_hook", 20}, {"heavy_hook", 25},     {"dash_punch", 40}};
    const std::map<Part, float> factors{{Part::head, 1.5F},    {Part::neck, 1.4F}, {Part::torso, 1.2F},
                                        {Part::forearm, 1.1F}, {Part::shin, 1.1F}, {Part::upper_arm, 1},
                                        {Part::hand, 1},       {Part::thigh, 1},   {Part::foot, 1}};
    std::set<std::string> moves_seen;
    std::set<Part> parts_seen;
    for (const auto& [name, value] : values) {
        for (int attempt = 0; attempt < 2 * part_count; ++attempt) {
            Ring ring(0.95F);
            // An upper arm lies along the trunk until a high guard raises it.
            ring.inputs[1].block = attempt >= part_count;
            ring.inputs[1].aim_at({0, 2});
            ring.run(0.2F);
            ring.launch(ring.move(name), ring.spot(1, static_cast<Part>(attempt % part_count)));
            const auto hit = ring.await<Hit>();
            if (!hit) continue;
            EXPECT_FLOAT_EQ(hit->force, value * factors.at(hit->part)) << name;
            EXPECT_EQ(hit->damage, hit->blocked ? 0 : hit->force);
            EXPECT_FLOAT_EQ(ring.right().health, 100 - hit->damage);
            EXPECT_FALSE(ring.await<Hit>()) << "a strike hits once";
            moves_seen.insert(name);
            parts_seen.insert(hit->part);
        }
    }
    EXPECT_EQ(moves_seen.size(), values.size());
    EXPECT_EQ(parts_seen.size(), factors.size());
}

TEST(Damage, ABlowLandsOnThePartThatItIsAimedAt) {
    for (const auto& [attack, part] : {std::pair{Attack::light_punch, Part::head},
                                       {Attack::light_punch, Part::neck},
                                       {Attack::light_punch, Part::torso},
                                       {Attack::heavy_punch, Part::head},
                                       {Attack::heavy_punch, Part::torso},
                                       {Attack::light_kick, Part::torso},
                                       {Attack::light_kick, Part::shin},
                                       {Attack::light_kick, Part::foot},
                                       {Attack::heavy_kick, Part::head},
                                       {Attack::heavy_kick, Part::thigh}}) {
        Ring ring;
        ring.press(attack, ring.spot(1, part));
        const auto hit = ring.await<Hit>();
        ASSERT_TRUE(hit) << static_cast<int>(attack) << " at " << static_cast<int>(part);
        EXPECT_EQ(hit->part, part) << hit->move.view();
    }
}

TEST(Damage, IsNotCappedByTheHealthThatIsLeft) {
    Ring ring;
    ring.right().health = 1;
    ring.press(Attack::heavy_punch, ring.spot(1, Part::head));
    EXPECT_EQ(ring.await<Hit>().value_or(Hit{}).damage, 15);
    EXPECT_EQ(ring.right().health, 0);
}

TEST(WindUp, NothingLandsSoonerThanItCanBeSeen) {
    for (const auto& [setup, least_s] : {std::pair{classic_setup(), 0.25F}, {tactical_setup(), 0.5F}}) {
        for (const Move& move : setup.moves) {
            Ring ring(0.8F, setup);
            ring.launch(move, ring.spot(1, Part::hand));
            ASSERT_TRUE(ring.await<Hit>()) << move.name.view();
            EXPECT_GE(ring.state.tick, to_ticks(least_s)) << move.name.view();
        }
    }
}

TEST(WindUp, TacticalBlowsAreHeavier) {
    for (std::size_t i = 0; i < classic_setup().moves.size(); ++i) {
        EXPECT_GT(tactical_setup().moves[i].value, classic_setup().moves[i].value);
    }
}

/// Seat 0 strikes `part` while seat 1 guards at `height`.
Hit against_guard(Attack attack, Part part, float height, bool crouched = false) {
    Ring ring;
    ring.inputs[1] = {.crouch = crouched, .block = true};
    ring.inputs[1].aim_at({0, height});
    ring.run(0.4F);
    ring.press(attack, ring.spot(1, part));
    const auto hit = ring.await<Hit>();
    EXPECT_TRUE(hit);
    EXPECT_EQ(ring.right().health == 100, hit.value_or(Hit{}).blocked);
    return hit.value_or(Hit{});
}

TEST(Guard, StopsOnlyWhatLandsOnTheArms) {
    EXPECT_TRUE(against_guard(Attack::light_punch, Part::head, 1.5F).blocked);
    EXPECT_FALSE(against_guard(Attack::light_punch, Part::head, 0.8F).blocked);
    EXPECT_TRUE(against_guard(Attack::light_kick, Part::torso, 1.0F).blocked);
    EXPECT_FALSE(against_guard(Attack::light_kick, Part::torso, 1.6F).blocked);
    EXPECT_FALSE(against_guard(Attack::light_kick, Part::shin, 0.3F).blocked);
}

TEST(Guard, CrouchedTheLegsStopBlowsToo) {
    const Hit hit = against_guard(Attack::light_kick, Part::shin, 1.2F, true);
    EXPECT_TRUE(is_leg(hit.part));
    EXPECT_TRUE(hit.blocked);
}

TEST(Guard, EveryStandingBlowToTheTrunkCanBeBlocked) {
    for (const Move& move : classic_setup().moves) {
        for (const Part part : {Part::head, Part::torso}) {
            Ring ring(1.1F);
            const Vec2 target = ring.spot(1, part);
            ring.inputs[1].block = true;
            ring.inputs[1].aim_at(target);
            ring.launch(move, target);
            const auto hit = ring.await<Hit>();
            EXPECT_TRUE(!hit || hit->blocked) << move.name.view() << " at " << target.y;
        }
    }
}

TEST(Guard, WearsWithTheDamageThenBreaksAndLeavesTheFighterOpen) {
    Ring ring;
    ring.inputs[1].block = true;
    ring.inputs[1].aim_at(ring.spot(1, Part::head));
    ring.right().guard = 20;
    ring.press(Attack::light_punch, ring.spot(1, Part::head));
    const Hit jab = ring.await<Hit>().value_or(Hit{});
    const float worn = 20 - ring.right().guard;
    EXPECT_GT(worn, 0);
    EXPECT_GT(ring.left().energy, 0);
    EXPECT_GT(ring.right().energy, 0);

    ring.run(0.7F);
    ring.right().guard = worn * 1.9F;
    ring.press(Attack::heavy_punch, ring.spot(1, Part::head));
    EXPECT_TRUE(ring.await<GuardBreak>()) << "twice the jab's " << jab.force << " wears twice as much";
    ring.run(0.65F);
    ring.press(Attack::heavy_kick, ring.spot(1, Part::torso));
    EXPECT_GT(ring.await<Hit>().value_or(Hit{}).damage, 0);
}

TEST(Blows, ACrouchDucksAPunchToTheHead) {
    Ring ring;
    ring.press(Attack::heavy_punch, ring.spot(1, Part::head));
    ring.inputs[1].crouch = true;
    EXPECT_FALSE(ring.await<Hit>());
}

TEST(Blows, ThatLandTogetherAreTraded) {
    Ring ring;
    for (const int seat : {0, 1}) {
        ring.inputs[seat].aim_at(ring.spot(other(seat), Part::head));
        ring.inputs[seat].button(Attack::light_punch) = true;
    }
    ring.run(0.5F);
    EXPECT_LT(ring.left().health, 100);
    EXPECT_EQ(ring.left().health, ring.right().health);
}

}  // namespace
}  // namespace recess::duel
