// What a player comes to the courts' menus to do.

#include <gmock/gmock.h>

#include <memory>

#include "app/courts/court_gallery.hpp"
#include "app/courts/editor/court_editor.hpp"
#include "app/courts/editor/test_play.hpp"
#include "app/front/front.hpp"
#include "app/front/play_panel.hpp"
#include "app/screens/bot_match_screen.hpp"
#include "core/files.hpp"
#include "games/hoops/rules/court_file.hpp"
#include "tests/app/front/visitor.hpp"
#include "tests/app/harness.hpp"
#include "tests/support/scratch.hpp"

namespace recess::app {
namespace {

class CourtMenus : public testing::Test {
protected:
    void settle() { visitor_.wait(2 * Client::longest_frame_s); }
    void press(std::string_view label) {
        visitor_.choose(label);
        settle();
    }

    CourtEditor& edit(const hoops::Court& court) {
        client_.screens.reset(std::make_unique<CourtEditor>(client_, CourtDesign{court}));
        settle();
        return editor();
    }

    CourtEditor& editor() { return dynamic_cast<CourtEditor&>(*client_.screens.top()); }
    const hoops::Setup& played() {
        return dynamic_cast<MatchScreen&>(*client_.screens.top()).source().setup().as<hoops::Setup>();
    }

    /// A frame with the pointer at a pixel.
    void point(Vec2 pixel, bool held) {
        client_.devices.begin_frame();
        client_.devices.point_at(pixel);
        client_.devices.set(input::Mouse::left, held ? 1 : 0);
        client_.compose_frame(Client::longest_frame_s, Drawn::no);
    }

    Client client_{{.size = {640, 360}, .quality = gfx::Quality::low}, Purpose::screenshot};
    Visitor visitor_{client_, input::Device::pad};
    Courts& courts_ = client_.kept<Courts>();
    hoops::Court plain_ = new_design(courts_).court;
};

TEST_F(CourtMenus, APadMakesTriesAndSavesACourtAndThenPlaysItWithThreeTeams) {
    show_at_corner(client_, view::Corner::court, std::make_unique<PlayPanel>(client_, &hoops_rules()));
    settle();
    press("Court editor");
    press("New court");
    visitor_.go_to("Length");
    for (const Move move : {Move::right, Move::right, Move::next_tab, Move::next_tab}) visitor_.tap(move);
    for (const char* label : {"Trampoline", "Cannon", "Undo"}) press(label);
    const hoops::Court made = editor().draft().court();
    EXPECT_EQ(made.lines.length, 30);
    EXPECT_EQ(made.trampolines.size(), 1U);
    EXPECT_TRUE(made.cannons.empty());

    visitor_.tap(Move::start);
    settle();
    ASSERT_NE(visitor_.sees<TestPlay>(), nullptr);
    EXPECT_TRUE(hoops::same_court(played().court, made));
    visitor_.tap(Move::start);
    press("Back to the editor");
    press("Save");
    EXPECT_TRUE(hoops::same_court(hoops::read_court(courts_.folder() / "My court.toml"), made));
    EXPECT_EQ(courts_.all().size(), 4U) << "no spare copy is left";

    for (int screen = 0; screen < 2; ++screen) visitor_.tap(Move::back);
    press("Browse your courts");
    for (const Move move : {Move::down, Move::down, Move::down, Move::confirm}) visitor_.tap(move);
    visitor_.go_to("Party");
    for (int step = 0; step < 3; ++step) visitor_.tap(Move::left);
    // Of the two sizes that three teams have, the one after the larger is the smaller.
    visitor_.go_to("Teams");
    for (int step = 0; step < 3; ++step) visitor_.tap(Move::left);
    press("Play Hoops");
    EXPECT_EQ(played().court.name.view(), "My court");
    EXPECT_EQ(played().teams, 3);
    EXPECT_EQ(played().team_size, 1);
}

TEST_F(CourtMenus, ThePlayPanelGoesBackToTheParkWhenItsCourtIsDeleted) {
    write_file(courts_.folder() / "Mine.toml", hoops::court_text(plain_));
    courts_.reload();
    show_at_corner(client_, view::Corner::court, std::make_unique<PlayPanel>(client_, &hoops_rules()));
    settle();
    press("Browse your courts");
    for (const Move move : {Move::down, Move::down, Move::down, Move::confirm}) visitor_.tap(move);
    press("Court editor");
    for (int asked = 0; asked < 2; ++asked) press("Delete");
    ASSERT_EQ(courts_.all().size(), 3U);
    visitor_.tap(Move::back);
    press("Play Hoops");
    EXPECT_EQ(played().court.name.view(), "Park");
}

TEST_F(CourtMenus, APieceIsDraggedFromThePaletteToTheCourtInOneStep) {
    edit(plain_).turn_to(CourtEditor::Tab::add);
    settle();
    const std::vector<ui::Menu::Entry> entries = visitor_.menu().entries();
    const Vec2 tile = std::ranges::find(entries, "Cannon", &ui::Menu::Entry::label)->rect.centre();
    const Vec2 target = editor().camera().project({-5, 0, 8}).value();
    point(tile / client_.canvas.to_units({1, 1}), true);
    for (const Vec2 pixel : {target + 30.0F, target}) point(pixel, true);
    point(target, false);

    const hoops::Court& court = editor().draft().court();
    ASSERT_EQ(court.cannons.size(), 1U);
    EXPECT_EQ(court.cannons[0].position, Vec2(-5, 8));
    editor().draft().undo();
    EXPECT_FALSE(editor().draft().unsaved());
}

TEST_F(CourtMenus, ACourtWithAFaultIsNeitherBroughtInSavedNorPlayedButChangesToItAreKept) {
    const Scratch folder;
    const auto refusal_of = [&](const hoops::Court& court) {
        write_file(folder.path() / "Gift.toml", hoops::court_text(court));
        return test::error_of([&] { courts_.bring(folder.path() / "Gift.toml"); });
    };
    hoops::Court walled = plain_;
    walled.spawns = {{.toss = {9.4F, 0}, .attack = {0, -5}, .defence = {0, -3}}};
    EXPECT_THAT(refusal_of(walled),
                testing::ContainsRegex("^Gift.toml:[0-9]+: a spawn .* is inside the cage's wall"));
    hoops::Court hoopless = plain_;
    hoopless.hoops.clear();
    EXPECT_THAT(refusal_of(hoopless), testing::HasSubstr("the court has no hoop"));

    for (const hoops::Court& court : {hoopless, walled}) {
        edit(court);
        press("Save");
        press("Play");
        ASSERT_NE(visitor_.sees<CourtEditor>(), nullptr);
        EXPECT_FALSE(std::filesystem::exists(courts_.folder()));
    }
    EXPECT_EQ(editor().draft().selected(), (Piece{Piece::Kind::toss, 0}));

    press("Put back");
    edit(plain_);
    courts_.reload();
    EXPECT_EQ(courts_.all().back().name, "My court (unsaved)");
    EXPECT_EQ(courts_.all().back().problem, "");
}

}  // namespace
}  // namespace recess::app
