#include "games/duel/view/lessons/lessons.hpp"

#include <gtest/gtest.h>

#include "catalog/catalog.hpp"
#include "games/duel/rules/body.hpp"
#include "games/duel/rules/moves.hpp"

namespace recess::duel {
namespace {

/// Does as each card says, with no more than a press every sixth of a second.
Input obey(const duel::Setup& setup, const State& state, int step) {
    const auto& [self, partner] = state.fighters;
    const bool near = std::abs(self.position.x - partner.position.x) < 1;
    const bool beat = near && state.tick % 20 == 0;
    const bool following =
        self.act == Act::strike && self.strike.move == basic_move(setup.moves, Attack::light_punch);
    Input input{.walk = near ? 0 : 1};
    input.aim_at(body_of(partner)
                     .volume(step == 0   ? Part::head
                             : step == 1 ? Part::thigh
                                         : Part::torso)
                     .middle());
    if (step == 2) {
        input.block = true;
        input.aim_at(partner.strike.target);
    } else if (step == 3) {
        input.walk = -(state.tick / 10 % 2);
    } else if (step == 5 && following) {
        input.walk = 1;
        input.button(Attack::heavy_punch) = beat;
    } else {
        input.button(step == 1 ? Attack::light_kick : Attack::light_punch) =
            beat && (step == 4 || self.act == Act::free);
    }
    return input;
}

void play(view::Lesson& lesson, match::Match& match, float seconds, bool obedient) {
    match.seat_person(0, "Pupil");
    for (int tick = 0; tick < to_ticks(seconds) && !lesson.finished(); ++tick) {
        const int step = lesson.card(match).step;
        match.set_input(
            0, Value::of(obedient ? obey(match.setup().as<duel::Setup>(), match.state().as<State>(), step)
                                  : Input{}));
        match.tick();
        lesson.direct(match);
    }
}

TEST(Tutorial, IsFinishedInAMinuteByDoingAsItSays) {
    for (const char* rule_set : {"classic", "tactical"}) {
        const auto lesson = make_tutorial(catalog::game("duel"), {.named = {{"rules", rule_set}}});
        match::Match match = lesson->start();
        play(*lesson, match, 60, true);
        EXPECT_TRUE(lesson->finished()) << rule_set << " stuck at " << lesson->card(match).title;
    }
}

TEST(Tutorial, NoStepPassesByItself) {
    int steps = 0;
    for (auto lesson = make_tutorial(catalog::game("duel"), {}); !lesson->finished();
         lesson = lesson->next(), ++steps) {
        match::Match match = lesson->start();
        play(*lesson, match, 15, false);
        EXPECT_EQ(lesson->card(match).step, steps);
    }
    EXPECT_EQ(steps, 6);
}

TEST(Training, OneDummyTakesEveryBlowAndTheNextBlocks) {
    auto lesson = make_training(catalog::game("duel"), {});
    for (const bool blocks : {false, true}) {
        match::Match match = lesson->start();
        play(*lesson, match, 6, true);
        const auto& [player, dummy] = match.state().as<State>().fighters;
        EXPECT_EQ(player.statistics.hits == 0, blocks);
        EXPECT_EQ(dummy.statistics.blocks > 0, blocks);
        EXPECT_EQ(dummy.statistics.strikes, 0);
        lesson = lesson->next();
    }
}

}  // namespace
}  // namespace recess::duel
