// The menus, walked a frame at a time in a window that is never shown.

#include <gtest/gtest.h>

#include "app/client/presentations.hpp"
#include "app/lessons/lesson_screen.hpp"
#include "app/screens/bot_match_screen.hpp"
#include "catalog/catalog.hpp"
#include "view/hud/control_lists.hpp"

namespace recess::app {
namespace {

using input::Key;

class Screens : public testing::Test {
protected:
    void frame() {
        client_.compose_frame(Client::longest_frame_s);
        client_.devices.begin_frame();
        client_.news = {};
    }

    /// Each gets a frame to act in, and another for a new screen to lay itself out.
    void tap(std::initializer_list<input::Control> controls) {
        for (const input::Control control : controls) {
            client_.devices.press(control);
            client_.devices.release(control);
            frame();
            frame();
        }
    }

    BotMatchScreen& start_match(const MatchOptions& options) {
        auto screen = std::make_unique<BotMatchScreen>(client_, catalog::game("hoops"), options);
        BotMatchScreen& match = *screen;
        client_.screens.reset(std::move(screen));
        frame();
        return match;
    }

    BotMatchScreen* match_on_top() { return dynamic_cast<BotMatchScreen*>(client_.screens.top()); }

    Client client_{{.size = {320, 180}, .quality = gfx::Quality::low}, Purpose::screenshot};
};

TEST_F(Screens, PausingOrLosingFocusHoldsTheMatchAndFreesTheMouseAndOneKeyRematches) {
    const match::Match& match =
        start_match({.named = {{"team-size", "1"}, {"minutes", "0.2"}}}).live().match();
    EXPECT_TRUE(client_.screens.captures_mouse());

    tap({Key::escape});
    const int paused_at = match.ticks();
    tap({Key::down, Key::up});
    EXPECT_EQ(match.ticks(), paused_at);
    EXPECT_FALSE(client_.screens.captures_mouse());

    tap({Key::escape, Key::enter});
    EXPECT_GT(match.ticks(), paused_at) << "Enter is a rematch only once the match is over";
    client_.news.lost_focus = true;
    frame();
    frame();
    EXPECT_FALSE(client_.screens.captures_mouse());

    tap({Key::enter});
    ASSERT_NE(match_on_top(), nullptr);
    while (!match.finished()) match_on_top()->live().skip(1);
    tap({Key::enter});
    ASSERT_NE(match_on_top(), nullptr);
    EXPECT_FALSE(match_on_top()->live().match().finished());
}

TEST_F(Screens, TheResultsButtonsTakeClicksOnceItHasBeenSeen) {
    client_.settings.automatic_replays = false;
    LiveMatch& live = start_match({.named = {{"team-size", "1"}, {"minutes", "0.2"}}}).live();
    while (!live.finished()) live.skip(1);
    tap({input::Mouse::left});
    ASSERT_TRUE(match_on_top()->live().finished());
    const auto click_when_shown = [&](std::string_view mark) {
        for (float waited_s = 0; waited_s < 4; waited_s += Client::longest_frame_s) frame();
        EXPECT_FALSE(client_.screens.captures_mouse());
        client_.devices.point_at(client_.canvas.marked(mark).value().centre() /
                                 client_.canvas.to_units({1, 1}));
        tap({input::Mouse::left});
    };

    click_when_shown(view::menu_mark);
    ASSERT_EQ(match_on_top(), nullptr);
    const int ticks = live.match().ticks();
    tap({Key::down, Key::up});
    EXPECT_GT(live.match().ticks(), ticks) << "the celebration goes on behind the menu";
    tap({Key::escape});
    click_when_shown(view::rematch_mark);
    EXPECT_FALSE(match_on_top()->live().finished());
}

TEST_F(Screens, LosingThePadPausesOnlyItsPlayer) {
    start_match({});
    const auto unplug = [&] {
        client_.news.lost_pad = true;
        frame();
        client_.news.lost_pad = false;
        frame();
    };
    tap({Key::w});
    unplug();
    EXPECT_NE(match_on_top(), nullptr);
    tap({input::Pad::south});
    unplug();
    EXPECT_EQ(match_on_top(), nullptr);
}

TEST_F(Screens, EscapeStillOpensTheMenuWhenPauseHasNoKey) {
    input::Binding unbound = input::pause_binding;
    unbound.controls = {};
    client_.settings.keymap.set(unbound);
    start_match({});
    tap({Key::escape});
    EXPECT_EQ(match_on_top(), nullptr);
}

TEST_F(Screens, ALessonIsPlayedAsYourOwnCharacterWithNoTwin) {
    const Rules& hoops = catalog::game("hoops");
    client_.settings.name = "Ada";
    client_.settings.look = 1;
    LessonScreen lesson(client_, presentation_of(hoops).make_tutorial(hoops, {}));
    const auto& seats = lesson.source().roster().seats;
    EXPECT_EQ(seats[0].name.view(), "Ada");
    EXPECT_EQ(seats[0].look, 1);
    EXPECT_EQ(std::ranges::count(seats, 1, &Seat::look), 1);
}

}  // namespace
}  // namespace recess::app
