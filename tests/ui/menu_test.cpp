#include "ui/menu/menu.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>

#include "ui/menu/menu_sounds.hpp"

namespace recess::ui {
namespace {

using input::MenuInput;

/// One of everything down the left, and a list on the right, at one pixel to the unit.
class Screen : public testing::Test {
protected:
    enum Place { play, replays, quit, bots, sound, volume, name, matches };

    Cue frame(const MenuInput& input = {}, float delta_s = 1) {
        constexpr std::array<std::string_view, 3> skills{"Rookie", "Pro", "Legend"};
        canvas_.begin({1280, 720});
        menu.begin(canvas_, input, delta_s);
        if (menu.button({0, 0, 400, 50}, {.label = "Play", .primary = true})) pressed.push_back(play);
        if (menu.button({0, 60, 195, 50}, {"Replays"})) pressed.push_back(replays);
        if (menu.button({205, 60, 195, 50}, {"Quit"})) pressed.push_back(quit);
        menu.chooser({0, 120, 400, 50}, "Bots", skills, skill);
        menu.toggle({0, 180, 400, 50}, "Sound", on);
        menu.slider({0, 240, 400, 50}, "Volume", level);
        menu.text_field({0, 300, 400, 50}, "Name", text, 8);
        drawn.clear();
        if (menu.list({500, 0, 400, 350}, rows, 44, selected,
                      [&](int row, const Rect&) { drawn.push_back(row); })) {
            pressed.push_back(matches);
        }
        return menu.end();
    }

    Cue click(Vec2 at) { return frame({.pointer = at, .click = true, .pointer_held = true}); }

    Menu menu;
    std::vector<Place> pressed;
    std::vector<int> drawn;
    int skill = 1;
    bool on = false;
    float level = 0.5F;
    std::string text;
    int rows = 100000;
    int selected = 0;

private:
    Canvas canvas_;
};

TEST_F(Screen, WhatIsTypedAfterSelectingAllReplacesTheText) {
    text = "old";
    click({390, 325});
    frame({.select_all = true});
    EXPECT_EQ(text, "old");
    frame({.text = "n"});
    frame({.text = "ew"});
    EXPECT_EQ(text, "new");
    frame({.select_all = true});
    frame({.end = true});
    frame({.text = "s"});
    EXPECT_EQ(text, "news");
}

TEST_F(Screen, ArrowsMoveToTheNearestWidgetAndWrapRound) {
    EXPECT_EQ(frame({.down = true}), Cue::focus);
    EXPECT_EQ(menu.focused(), replays);
    frame({.right = true});
    EXPECT_EQ(menu.focused(), quit);
    frame({.down = true});
    EXPECT_EQ(menu.focused(), bots);
    menu.focus(play);
    EXPECT_EQ(frame({.left = true}), Cue::none);
    frame({.up = true});
    EXPECT_EQ(menu.focused(), name);
    frame({.down = true});
    EXPECT_EQ(menu.focused(), play);
}

TEST_F(Screen, AnArrowAndAConfirmationInOneFramePressWhereTheArrowLeads) {
    frame();
    frame({.down = true, .confirm = true});
    EXPECT_THAT(pressed, testing::ElementsAre(replays));
    EXPECT_EQ(menu.focused(), replays);
}

TEST_F(Screen, ConfirmPressesOnlyTheFocusedButton) {
    frame({.down = true});
    EXPECT_EQ(frame({.confirm = true}), Cue::press);
    EXPECT_THAT(pressed, testing::ElementsAre(replays));
}

TEST_F(Screen, ThePointerTakesTheFocusOnlyWhenItMoves) {
    frame({.pointer = {300, 80}});
    EXPECT_EQ(menu.focused(), play);
    EXPECT_EQ(frame({.pointer = {300, 80}, .pointer_moved = true}), Cue::focus);
    EXPECT_EQ(menu.focused(), quit);
    click({450, 600});
    click({300, 80});
    EXPECT_THAT(pressed, testing::ElementsAre(quit));
}

TEST_F(Screen, AChooserGoesRoundByArrowsOrClicks) {
    menu.focus(bots);
    EXPECT_EQ(frame({.right = true}), Cue::change);
    EXPECT_EQ(skill, 2);
    frame({.right = true});
    EXPECT_EQ(skill, 0);
    EXPECT_EQ(menu.focused(), bots);
    click({205, 145});
    EXPECT_EQ(skill, 2);
}

TEST_F(Screen, AToggleFlipsAndTheArrowsSetIt) {
    menu.focus(sound);
    frame({.confirm = true});
    EXPECT_TRUE(on);
    EXPECT_EQ(frame({.right = true}), Cue::none);
    frame({.left = true});
    EXPECT_FALSE(on);
}

TEST_F(Screen, ASliderStepsAndFollowsADragPastItsEdge) {
    menu.focus(volume);
    frame({.right = true});
    EXPECT_FLOAT_EQ(level, 0.55F);
    click({30, 265});
    EXPECT_FLOAT_EQ(level, 0.55F);
    frame();
    click({210, 265});
    EXPECT_LT(level, 0.1F);
    frame({.pointer = {700, 20}, .pointer_moved = true, .pointer_held = true});
    EXPECT_EQ(level, 1);
    EXPECT_EQ(menu.focused(), volume);
    frame({.pointer = {210, 265}, .pointer_moved = true});
    EXPECT_EQ(level, 1);
}

TEST_F(Screen, ATextFieldEditsWholeCharactersUpToItsLimit) {
    frame({.text = "x"});
    EXPECT_FALSE(menu.typing());
    menu.focus(name);
    frame({.text = "aЖ\nb"});
    EXPECT_TRUE(menu.typing());
    EXPECT_EQ(text, "aЖb");
    frame({.left = true});
    frame({.erase = 1});
    EXPECT_EQ(text, "ab");
    frame({.text = "€€€"});
    EXPECT_EQ(text, "a€€b");
    click({1, 325});
    frame({.erase = 1});
    EXPECT_EQ(text, "a€€b");
    frame({.erase = 2, .end = true});
    EXPECT_EQ(text, "a€");
    frame({.erase_ahead = true, .home = true});
    EXPECT_EQ(text, "€");
}

TEST(TextFields, TypingInTheFrameOfAClickGoesToOneOfThem) {
    Canvas canvas;
    Menu menu;
    std::string town;
    std::string name;
    const MenuInput hands{.pointer = {10, 70}, .click = true, .text = "ter"};
    canvas.begin({1280, 720});
    menu.begin(canvas, hands, 1);
    menu.text_field({0, 0, 400, 50}, "Town", town, 8);
    menu.text_field({0, 60, 400, 50}, "Name", name, 8);
    menu.end();
    EXPECT_EQ(town, "ter");
    EXPECT_EQ(name, "");
    EXPECT_EQ(menu.focused(), 1);
}

TEST(Pointing, APointerThatRestsOnANewWindowHasNotMoved) {
    input::Devices devices;
    input::MenuReader reader;
    devices.point_at({300, 80});
    EXPECT_FALSE(reader.read(devices, 1).pointer_moved);
    devices.point_at({301, 80});
    EXPECT_TRUE(reader.read(devices, 1).pointer_moved);
}

TEST_F(Screen, AListDrawsOnlyWhatIsInSightAndKeepsItsSelectionThere) {
    menu.focus(matches);
    for (int i = 0; i < 20; ++i) frame({.down = true});
    EXPECT_EQ(selected, 20);
    EXPECT_THAT(drawn, testing::Contains(20));
    EXPECT_LE(drawn.size(), 8U);
    frame({.pointer = {600, 100}, .wheel = 1000});
    EXPECT_EQ(drawn.front(), 0);
    EXPECT_EQ(selected, 20);
}

TEST_F(Screen, AListRowIsSelectedByOneClickAndPressedByAnother) {
    click({600, 120});
    EXPECT_EQ(selected, 2);
    EXPECT_THAT(pressed, testing::IsEmpty());
    click({600, 120});
    EXPECT_THAT(pressed, testing::ElementsAre(matches));
}

TEST_F(Screen, AListMayShrinkUnderItsSelection) {
    selected = 500;
    frame();
    rows = 3;
    frame({}, 0.016F);
    EXPECT_EQ(selected, 2);
    EXPECT_THAT(drawn, testing::ElementsAre(0, 1, 2));
    rows = 0;
    menu.focus(matches);
    frame({.confirm = true});
    EXPECT_THAT(pressed, testing::IsEmpty());
}

TEST(MenuSounds, EveryCueIsHeard) {
    audio::Mixer mixer(audio::Output::loopback);
    for (const Cue cue : {Cue::none, Cue::focus, Cue::change, Cue::press}) play_cue(mixer, cue);
    EXPECT_EQ(mixer.voices_playing(), 3);
}

}  // namespace
}  // namespace recess::ui
