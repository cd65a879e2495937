// Each way to play Duel at one machine, from the main menu on.

#include <gtest/gtest.h>

#include "app/front/front.hpp"
#include "app/lessons/graduation.hpp"
#include "app/lessons/lesson_screen.hpp"
#include "app/screens/bot_match_screen.hpp"
#include "app/two_players/join_panel.hpp"
#include "catalog/catalog.hpp"
#include "games/duel/rules/state.hpp"
#include "tests/app/front/visitor.hpp"

namespace recess::app {
namespace {

class WaysToDuel : public testing::Test {
protected:
    static constexpr float frame_s = 0.05F;

    WaysToDuel() {
        client_.settings.tutorial_offered = true;
        show_main_menu(client_);
        visitor_.wait(Client::longest_frame_s);
        visitor_.choose("Play");
        visitor_.tap(Move::next_tab);
    }

    void hold(std::initializer_list<input::Control> controls, float seconds) {
        client_.devices.begin_frame();
        for (const input::Control control : controls) client_.devices.press(control);
        for (int frame = 0; frame < std::max(std::lround(seconds / frame_s), 1L); ++frame) {
            client_.compose_frame(frame_s, Drawn::no);
            client_.devices.begin_frame();
        }
        for (const input::Control control : controls) client_.devices.release(control);
        client_.compose_frame(0, Drawn::no);
    }

    void pass(float seconds) { hold({}, seconds); }

    template <class SomeScreen = BotMatchScreen>
    duel::State& fight() {
        auto& screen = dynamic_cast<SomeScreen&>(*client_.screens.top());
        return screen.live().match().edit_state().template as<duel::State>();
    }

    /// Leaves the two face to face, with the round begun.
    void start_for_two() {
        visitor_.choose("Two players");
        visitor_.take_up(input::Device::pad);
        visitor_.tap(Move::confirm);
        visitor_.tap(Move::confirm);
        pass(2);
        hold({input::Key::d, input::Pad::move_left}, 0.6F);
    }

    void knock_out() {
        start_for_two();
        fight().fighters[1].health = 1;
        hold({input::Mouse::left}, 0.7F);
    }

    /// The player's camera is always square on to the fight, and a replay's is not.
    bool replaying() {
        return std::abs(wrap_angle(client_.view_of(catalog::game("duel")).camera().yaw - pi)) > 0.12F;
    }

    float seconds_to_next_round() {
        int frames = 0;
        for (; fight().round == 1 && frames < 400; ++frames) pass(frame_s);
        return static_cast<float>(frames) * frame_s;
    }

    Client client_{{.size = {320, 180}, .quality = gfx::Quality::low}, Purpose::screenshot};
    Visitor visitor_{client_, input::Device::desk};
};

TEST_F(WaysToDuel, AMatchForTwoWaitsForAPad) {
    visitor_.choose("Two players");
    visitor_.choose("Start");
    EXPECT_TRUE(visitor_.sees<JoinPanel>());
    visitor_.take_up(input::Device::pad);
    visitor_.tap(Move::confirm);
    EXPECT_TRUE(visitor_.sees<JoinPanel>()) << "joining is not starting";
    visitor_.take_up(input::Device::desk);
    visitor_.choose("Start");
    EXPECT_TRUE(visitor_.sees<BotMatchScreen>());
}

TEST_F(WaysToDuel, TheKeyboardWorksOneFighterAndThePadTheOther) {
    start_for_two();
    const auto& [first, second] = fight().fighters;
    hold({input::Mouse::left}, 1);
    EXPECT_EQ(first.health, 100);
    EXPECT_FLOAT_EQ(second.health, 100 - 5 * 1.5F) << "the mouse's aim starts on the head";
    hold({input::Pad::right_trigger}, 1);
    EXPECT_FLOAT_EQ(first.health, 100 - 10 * 1.2F) << "the stick's rests on the chest";
    EXPECT_EQ(first.statistics.strikes, 1);
    EXPECT_EQ(second.statistics.strikes, 1);
}

TEST_F(WaysToDuel, AKnockOutIsShownAgainBeforeTheNextRound) {
    knock_out();
    EXPECT_EQ(fight().fighters[0].wins, 1);
    EXPECT_FALSE(replaying()) << "it is seen live first";
    pass(2.5F);
    EXPECT_TRUE(replaying());
    EXPECT_NEAR(seconds_to_next_round(), 4, 1);
    EXPECT_FALSE(replaying());
}

TEST_F(WaysToDuel, SkippingTheKnockOutSkipsTheWaitToo) {
    knock_out();
    pass(1.5F);
    ASSERT_TRUE(replaying());
    hold({input::Key::enter}, frame_s);
    EXPECT_LT(seconds_to_next_round(), 2.6F);
}

TEST_F(WaysToDuel, PracticeHasNoEndAndAKeyChangesTheDummy) {
    const auto jab = [&] {
        hold({input::Key::d}, 1);
        hold({input::Mouse::left}, 0.6F);
        return fight<LessonScreen>().fighters[1];
    };
    visitor_.choose("Practice");
    fight<LessonScreen>().fighters[1].health = 1;
    fight<LessonScreen>().clock_ticks = 1;
    EXPECT_EQ(jab().health, 0);
    pass(3);
    EXPECT_EQ(fight<LessonScreen>().fighters[1].health, 100);
    EXPECT_EQ(fight<LessonScreen>().phase, duel::Phase::fight);

    hold({input::Key::tab}, frame_s);
    EXPECT_EQ(jab().statistics.blocks, 1);
}

TEST_F(WaysToDuel, TheTutorialsLastStepIsPassedWithTheKeysThatItShows) {
    visitor_.choose("Tutorial");
    for (int step = 0; step < 5; ++step) hold({input::Key::tab}, frame_s);
    hold({input::Key::d}, 1);
    hold({input::Mouse::left}, 0.2F);
    ASSERT_TRUE(visitor_.sees<LessonScreen>());
    hold({input::Key::d, input::Mouse::right}, 3);
    ASSERT_TRUE(visitor_.sees<Graduation>());
    visitor_.choose("Play a match");
    EXPECT_EQ(fight().phase, duel::Phase::intro);
}

}  // namespace
}  // namespace recess::app
