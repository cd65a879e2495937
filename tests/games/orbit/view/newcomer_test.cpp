#include <gtest/gtest.h>

#include "catalog/catalog.hpp"
#include "games/orbit/view/lessons/tutorial.hpp"
#include "tests/games/orbit/view/keyboard_pilot.hpp"

namespace recess::orbit {
namespace {

constexpr float newcomers_delay_s = 0.2F;

TEST(Newcomer, ShootsDownRookiesWithTheArrowKeys) {
    match::Match match(catalog::game("orbit"), {.skills = {Skill::rookie}, .named = {{"minutes", "2"}}});
    test::KeyboardPilot pilot(match, newcomers_delay_s);
    while (!match.finished()) pilot.tick();
    const Statistics& did = match.state().as<State>().ships[0].statistics;
    EXPECT_GE(did.kills, 2);
    EXPECT_GT(did.hits, did.shots / 5);
}

TEST(Newcomer, FinishesTheTutorialByDoingAsItSays) {
    for (const std::uint32_t seed : {1U, 2U, 3U}) {
        const std::unique_ptr<view::Lesson> lesson = make_tutorial(catalog::game("orbit"), {.seed = seed});
        match::Match match = lesson->start();
        test::KeyboardPilot pilot(match, newcomers_delay_s);
        while (!lesson->finished() && match.ticks() < 240 * tick_rate) {
            const view::LessonCard card = lesson->card(match);
            pilot.devices.set(input::Key::left_shift, card.title == "Boost" ? 1 : 0);
            pilot.devices.set(input::Key::x, card.title == "Brake" ? 1 : 0);
            pilot.tick(card.beacon ? std::optional(card.beacon->spot) : std::nullopt);
            lesson->direct(match);
        }
        EXPECT_TRUE(lesson->finished()) << "seed " << seed << " stuck at " << lesson->card(match).title;
    }
}

TEST(Newcomer, PassesNoDrillByDoingNothing) {
    std::unique_ptr<view::Lesson> lesson = make_tutorial(catalog::game("orbit"), {});
    for (int step = 0; !lesson->finished(); ++step, lesson = lesson->next()) {
        match::Match match = lesson->start();
        match.seat_person(0, "Idler");
        while (match.ticks() < 20 * tick_rate) {
            match.tick();
            lesson->direct(match);
        }
        EXPECT_EQ(lesson->card(match).step, step);
    }
}

}  // namespace
}  // namespace recess::orbit
