#include <gmock/gmock.h>

#include <string>

#include "core/files.hpp"
#include "core/folders.hpp"
#include "tests/games/duel/rules/ring.hpp"
#include "tests/support/scratch.hpp"

namespace recess::duel {
namespace {

std::string last_move(const Ring& ring) {
    return std::string(ring.all<Windup>().back().move.view());
}

/// Types a move's inputs, each while the strike before it is still winding up.
void type_out(Ring& ring, const Move& move, int seat) {
    for (std::size_t i = 0; i < move.inputs.size(); ++i) {
        const int forward = ring.state.fighters[seat].facing;
        const bool held = i + 1 == move.inputs.size() && move.hold != Hold::none;
        ring.inputs[seat].walk = !held ? 0 : move.hold == Hold::forward ? forward : -forward;
        ring.press(move.inputs[i], {0, 1.3F}, seat);
        if (i > 0) ring.await<Windup>();
    }
}

TEST(Moves, EachIsMadeByItsInputsFromEitherSide) {
    for (const Move& move : classic_setup().moves) {
        for (const int seat : {0, 1}) {
            Ring ring(7);
            ring.state.fighters[seat].energy = 70;
            type_out(ring, move, seat);
            EXPECT_EQ(last_move(ring), move.name.view());
            EXPECT_EQ(ring.state.fighters[seat].energy, move.special ? 10 : 70);
        }
    }
}

TEST(Moves, ThereAreSixCombosAndTwoSpecialsAtLeast) {
    const Moves& moves = classic_setup().moves;
    EXPECT_GE(std::ranges::count_if(moves, [](const Move& it) { return !is_basic(it) && !it.special; }), 6);
    EXPECT_GE(std::ranges::count(moves, true, &Move::special), 2);
}

TEST(Moves, WithTooLittleEnergyASpecialIsAPlainCombo) {
    Ring ring(7);
    ring.left().energy = 59;
    type_out(ring, ring.move("dash_punch"), 0);
    EXPECT_EQ(last_move(ring), "lower_uppercut");
}

TEST(Moves, TheDashPunchLunges) {
    Ring ring(2.8F);
    ring.launch(ring.move("dash_punch"), ring.spot(1, Part::torso));
    EXPECT_EQ(ring.await<Hit>().value_or(Hit{}).damage, 48);
}

TEST(Moves, AfterTheWindowAPressStartsAfresh) {
    for (const auto& [wait_s, expected] : {std::pair{0.6F, "cross"}, {0.8F, "light_punch"}}) {
        Ring ring(7);
        ring.press(Attack::light_punch, {});
        ring.run(wait_s);
        ring.press(Attack::light_punch, {});
        EXPECT_EQ(last_move(ring), expected);
    }
}

TEST(Moves, InTheAirThereAreOnlyBasics) {
    Ring ring(7);
    ring.inputs[0].jump = true;
    ring.tick();
    ring.press(Attack::light_punch, {});
    ring.run(0.4F);
    ring.press(Attack::light_punch, {});
    ring.run(0.2F);
    ASSERT_EQ(ring.all<Windup>().size(), 2U);
    EXPECT_EQ(last_move(ring), "light_punch");
}

TEST(Moves, AHitStunsLongEnoughForAQuickFollowUp) {
    for (const duel::Setup& setup : {classic_setup(), tactical_setup()}) {
        Ring ring(1, setup);
        ring.press(Attack::light_punch, ring.spot(1, Part::torso));
        ring.press(Attack::light_punch, ring.spot(1, Part::torso));
        ASSERT_TRUE(ring.await<Hit>());
        ring.inputs[1].block = true;
        ring.inputs[1].aim_at(ring.spot(1, Part::torso));
        EXPECT_EQ(ring.await<Hit>().value_or(Hit{}).combo, 2);
    }
}

TEST(MoveFile, ABadOneGivesTheFileAndTheCause) {
    for (const auto& [line, changed, cause] :
         {std::tuple{"windup_s = 0.25", "windup_s = 0.1", "windup_s is 0.1, but must be a number from 0.25"},
          {"name = \"cross\"", "name = \"axe_kick\"", "\"axe_kick\" shares its name"},
          {R"(["heavy_kick", "heavy_kick"])", R"(["heavy_kick", "light_kick", "light_kick"])",
           "follows no move"},
          {"lunge = 0.15", "lung = 0.15", "did you mean lunge?"}}) {
        std::string text = read_file(data_folder() / "duel/moves.toml", 1 << 16);
        text.replace(text.find(line), std::string_view(line).size(), changed);
        const test::Scratch scratch;
        const std::string error = test::error_of([&] {
            make_setup({.named = {{"moves", scratch.write("mine.toml", text)}}});
        });
        EXPECT_THAT(error, testing::HasSubstr("mine.toml:"));
        EXPECT_THAT(error, testing::HasSubstr(cause));
    }
}

}  // namespace
}  // namespace recess::duel
