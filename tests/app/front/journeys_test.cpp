// What a player comes to the main menu to do, once with each device.

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "app/client/presentations.hpp"
#include "app/front/front.hpp"
#include "app/front/game_front.hpp"
#include "app/front/locker_panel.hpp"
#include "app/front/play_panel.hpp"
#include "app/front/playground/playground.hpp"
#include "app/hub/hub_panel.hpp"
#include "app/lessons/lesson_screen.hpp"
#include "app/profile/careers.hpp"
#include "app/screens/bot_match_screen.hpp"
#include "catalog/catalog.hpp"
#include "gfx/people/stock.hpp"
#include "tests/app/front/visitor.hpp"

namespace recess::app {
namespace {

using testing::Contains;
using testing::Not;
using view::Corner;

class Journey : public testing::TestWithParam<input::Device> {
protected:
    Journey() { client_.settings.tutorial_offered = true; }

    void launch() {
        open_main_menu(client_);
        visitor_.wait(Client::longest_frame_s);
    }

    void leave_the_match() {
        visitor_.tap(Move::start);
        visitor_.choose("Leave the match");
    }

    Playground& playground() { return client_.kept<Playground>(); }

    Client client_{{.size = {320, 180}, .quality = gfx::Quality::low}, Purpose::screenshot};
    Visitor visitor_{client_, GetParam()};
};

TEST_P(Journey, ThreeQuickPressesStartAMatchAndAnyFlightCanBeTurnedRound) {
    constexpr float quick_s = 0.01F;
    launch();
    visitor_.tap(Move::confirm, quick_s);
    EXPECT_EQ(playground().corner(), Corner::court);
    EXPECT_LT(playground().progress(), 0.1F);
    visitor_.tap(Move::back, quick_s);
    EXPECT_EQ(playground().corner(), Corner::home);
    EXPECT_THAT(visitor_.labels(), Contains("Quit"));

    launch();
    for (int press = 0; press < 3; ++press) visitor_.tap(Move::confirm, quick_s);
    EXPECT_TRUE(visitor_.sees<BotMatchScreen>());
}

TEST_P(Journey, EachChoiceOpensAPanelAtItsOwnCornerAndComesBack) {
    launch();
    for (const auto& [choice, corner] : {std::pair{"Play", Corner::court},
                                         {"Online", Corner::clubhouse},
                                         {"Replays", Corner::cinema},
                                         {"Locker", Corner::lockers},
                                         {"Settings", Corner::workshop}}) {
        SCOPED_TRACE(choice);
        visitor_.choose(choice);
        EXPECT_TRUE(visitor_.sees<Panel>());
        EXPECT_EQ(playground().corner(), corner);
        visitor_.tap(Move::back);
        EXPECT_EQ(playground().corner(), Corner::home);
        EXPECT_EQ(visitor_.labels().at(visitor_.menu().focused()), choice);
    }
    visitor_.tap(Move::back);
    EXPECT_TRUE(client_.running()) << "going back once too often must not quit";
    visitor_.tap(Move::confirm);
    EXPECT_FALSE(client_.running());
}

TEST_P(Journey, EveryGameStartsFromItsCornerWithTheChosenBots) {
    launch();
    for (const Rules* rules : catalog::games()) {
        visitor_.choose("Play");
        if (rules != catalog::games().front()) visitor_.tap(Move::next_tab);
        EXPECT_EQ(playground().corner(), presentation_of(*rules).corner);
        if (front_of(*rules) != nullptr) {
            visitor_.choose(fmt::format("Play {}", rules->info().title));
            ASSERT_TRUE(visitor_.sees<MatchScreen>());
            EXPECT_EQ(&visitor_.sees<MatchScreen>()->rules(), rules);
            leave_the_match();
            visitor_.tap(Move::back);
            continue;
        }
        visitor_.go_to("Bots");
        visitor_.tap(Move::right);
        visitor_.choose(fmt::format("Play {}", rules->info().title));

        BotMatchScreen* match = visitor_.sees<BotMatchScreen>();
        ASSERT_NE(match, nullptr);
        EXPECT_EQ(&match->rules(), rules);
        EXPECT_EQ(match->live().match().roster().seats.back().skill, Skill::legend);
        leave_the_match();
    }
}

TEST_P(Journey, TheTutorialIsOfferedOnceAndStaysInThePlayPanel) {
    client_.settings.tutorial_offered = false;
    launch();
    visitor_.tap(Move::confirm);
    EXPECT_TRUE(visitor_.sees<LessonScreen>());
    leave_the_match();
    EXPECT_THAT(visitor_.labels(), Not(Contains("Learn to play")));

    for (const char* lesson : {"Tutorial", "Practice"}) {
        visitor_.choose("Play");
        visitor_.choose(lesson);
        EXPECT_TRUE(visitor_.sees<LessonScreen>()) << lesson;
        leave_the_match();
    }
}

TEST_P(Journey, BackingOutOfAQuestionLeavesThePauseMenuUp) {
    launch();
    for (const char* label : {"Play", "Play Hoops"}) visitor_.choose(label);
    visitor_.tap(Move::start);
    visitor_.choose("Quit");
    visitor_.tap(Move::back);
    EXPECT_THAT(visitor_.labels(), Contains("Resume"));
}

TEST_P(Journey, TheFocusStaysOnPlayWhenTheTutorialsButtonGoes) {
    client_.settings.tutorial_offered = false;
    launch();
    visitor_.choose("Play");
    client_.settings.tutorial_offered = true;
    visitor_.tap(Move::back);
    EXPECT_EQ(visitor_.labels().at(visitor_.menu().focused()), "Play");
}

TEST_P(Journey, AFieldIsSubmittedByEnterOrByDone) {
    launch();
    client_.screens.push(std::make_unique<HubPanel>(client_));  // Outside of play, it calls nobody.
    visitor_.wait(3 * Client::longest_frame_s);
    if (GetParam() == input::Device::desk) {
        visitor_.type("a");
        visitor_.tap(Move::confirm);
    } else {
        visitor_.tap(Move::confirm);
        for (const char* key : {"a", "Done"}) visitor_.choose(key);
    }
    visitor_.wait(3 * Client::longest_frame_s);
    EXPECT_THAT(std::string(client_.settings.hub.view()), testing::HasSubstr("//a"));
}

TEST_P(Journey, TheLockersNameAndCharacterGoIntoTheMatch) {
    constexpr int look = 5;
    launch();
    visitor_.choose("Locker");
    visitor_.choose(gfx::stock_name(look));
    visitor_.go_to("Type a name");
    if (GetParam() == input::Device::desk) {
        visitor_.type(" ζ");
    } else {
        visitor_.tap(Move::confirm);
        visitor_.choose("Space");
        visitor_.tap(Move::next_tab);
        visitor_.tap(Move::next_tab);
        visitor_.choose("ζ");
        visitor_.choose("Done");
    }
    visitor_.tap(Move::back);
    visitor_.choose("Play");
    visitor_.tap(Move::confirm);

    ASSERT_TRUE(visitor_.sees<BotMatchScreen>());
    const Seat& seat = visitor_.sees<BotMatchScreen>()->live().match().roster().seats.front();
    EXPECT_EQ(seat.name.view(), "Player ζ");
    EXPECT_EQ(seat.look, look);
}

TEST_P(Journey, PlayingUnlocksGearForOneProfileAlone) {
    launch();
    Careers& careers = client_.kept<Careers>();
    visitor_.choose("Locker");
    visitor_.tap(Move::next_tab);
    visitor_.tap(Move::next_tab);
    visitor_.choose("Seaside");
    EXPECT_EQ(client_.settings.look, 0);

    BotMatchScreen match(client_, catalog::game("duel"), MatchOptions{}, {.library = false});
    match.live().set_away(true);
    while (!match.source().finished()) match.live().skip(1);
    ASSERT_EQ(careers.career().history.size(), 1U);
    EXPECT_GT(careers.career().games.at("duel").statistics.at("strikes").total, 0);
    careers.record({.game = "hoops", .seconds = 200});
    visitor_.choose("Seaside");
    const int look = client_.settings.look;
    EXPECT_EQ(looks::choice(look, looks::Part::ball), 1);

    visitor_.tap(Move::back);
    for (const char* label : {"Career", "Profiles", "New profile"}) visitor_.choose(label);
    EXPECT_EQ(client_.settings.name.view(), "Player 2");
    EXPECT_EQ(careers.level().number, 1);
    EXPECT_NE(careers.best_runs_folder(), "best-runs");
    for (const char* label : {"Player", "Delete Player 2", "Delete"}) visitor_.choose(label);
    EXPECT_EQ(client_.settings.look, look);
    EXPECT_EQ(careers.profiles().size(), 1U);
}

INSTANTIATE_TEST_SUITE_P(Hands, Journey, testing::Values(input::Device::desk, input::Device::pad),
                         [](const auto& each) {
                             return each.param == input::Device::pad ? "pad" : "keyboard";
                         });

TEST(Journeys, TheNameBadgeLeadsToANewProfileWhichIsNamedAndOfferedTheTutorial) {
    Client client({.size = {320, 180}, .quality = gfx::Quality::low}, Purpose::screenshot);
    client.settings.tutorial_offered = true;
    Visitor visitor(client, input::Device::desk);
    open_main_menu(client);
    visitor.wait(1);
    visitor.click_at(client.canvas.bounds().at(1, 0) + Vec2{-2, 2} * ui::theme::margin);
    visitor.wait(2);
    visitor.click("New profile");
    visitor.wait(1);
    visitor.type("Ada");
    EXPECT_EQ(client.settings.name.view(), "Ada");
    visitor.tap(Move::back);
    EXPECT_THAT(visitor.labels(), Contains("Learn to play"));
}

TEST(Journeys, AMouseNeedsNoKeysAndReducedMotionCutsInPlaceOfFlying) {
    Client client({.size = {320, 180}, .quality = gfx::Quality::low}, Purpose::screenshot);
    client.settings.bob = client.settings.shake = client.settings.roll = client.settings.zoom = 0;
    Visitor visitor(client, input::Device::desk);
    open_main_menu(client);
    visitor.wait(Client::longest_frame_s);
    EXPECT_EQ(client.kept<Playground>().progress(), 1);
    visitor.click("Play");
    EXPECT_EQ(client.kept<Playground>().progress(), 1);
    visitor.wait(Client::longest_frame_s);
    visitor.click("Play Hoops");
    EXPECT_TRUE(visitor.sees<BotMatchScreen>());
}

}  // namespace
}  // namespace recess::app
