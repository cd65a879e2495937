// The league as a player meets it, from the main menu on.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>
#include <filesystem>
#include <optional>

#include <replay/file_store.hpp>

#include "app/front/front.hpp"
#include "app/league/fixture_screen.hpp"
#include "app/league/maker_panel.hpp"
#include "app/league/pick_panel.hpp"
#include "app/league/round_panel.hpp"
#include "app/league/season_panel.hpp"
#include "app/profile/careers.hpp"
#include "catalog/catalog.hpp"
#include "core/files.hpp"
#include "core/looks.hpp"
#include "games/hoops/view/clubs/crest.hpp"
#include "match/playback.hpp"
#include "match/recording.hpp"
#include "tests/app/front/visitor.hpp"
#include "tests/support/scratch.hpp"

namespace recess::app {
namespace {

class LeagueMenus : public testing::Test {
protected:
    /// Quits the game if it is running, and starts it on the same profile.
    void launch_league(input::Device device) {
        visitor_.reset();
        client_.emplace(DisplayOptions{.size = {320, 180}, .quality = gfx::Quality::low},
                        Purpose::screenshot);
        client_->settings.tutorial_offered = true;
        client_->kept<Careers>().open(folder_.path());
        visitor_.emplace(*client_, device);
        show_main_menu(*client_);
        visitor_->wait(Client::longest_frame_s);
        choose({"Play", "League"});
    }

    void choose(std::initializer_list<std::string_view> labels) {
        for (const std::string_view label : labels) visitor().choose(label);
    }

    void start_short_season() {
        choose({"Matches", "Matches", "Matches", "Kites", "Start the season"});
        ASSERT_EQ(office().franchise().minutes, 1);
    }

    std::string picture_file(const std::string& name, glm::ivec2 size) const {
        gfx::Image image(size);
        gfx::for_each_cell(size, [&](int x, int y, Vec2 uv) {
            image.at(x, y) = gfx::to_pixel(uv.x < 0.5F ? glm::vec4{1, 0, 0, 1} : glm::vec4{0, 0, 1, 1});
        });
        gfx::save_png(image, folder_ / name);
        return folder_ / name;
    }

    Client& client() { return client_.value(); }
    Visitor& visitor() { return visitor_.value(); }
    LeagueOffice& office() { return client().kept<LeagueOffice>(); }

    test::Scratch folder_;
    std::optional<Client> client_;
    std::optional<Visitor> visitor_;
};

/// SQLite adds up what was saved, and the game's table must agree.
void expect_table_is_sum_of_results(const league::Season& season, profile::Vault& vault) {
    int last_points = 2 * league::regular_rounds;
    for (const league::Standing& row : season.table()) {
        std::array<int, 5> sums{};
        vault.database().run(
            "SELECT sum(own > other), sum(own = other), sum(own < other), sum(own), sum(other) FROM ("
            "SELECT home_score AS own, away_score AS other FROM fixtures WHERE home = ?1 AND round < 7 UNION "
            "ALL "
            "SELECT away_score, home_score FROM fixtures WHERE away = ?1 AND round < 7)",
            {row.team}, [&](const auto& found) {
                for (int column = 0; column < std::ssize(sums); ++column)
                    sums.at(column) = found.number(column);
            });
        EXPECT_THAT(sums, testing::ElementsAre(row.won, row.drawn, row.lost, row.scored, row.conceded));
        EXPECT_EQ(row.played(), league::regular_rounds);
        EXPECT_GT(row.scored, 0);
        EXPECT_LE(row.points(), last_points);
        last_points = row.points();
    }
}

TEST_F(LeagueMenus, AWholeSeasonIsSimulatedWithAQuitHalfwayAndAnotherFollows) {
    constexpr int halfway = 4;
    launch_league(input::Device::desk);
    start_short_season();
    for (int round = 0; round < halfway; ++round) choose({"Simulate", "Continue"});
    const league::Standing leaders = office().season().table().front();

    launch_league(input::Device::pad);
    ASSERT_TRUE(visitor().sees<SeasonPanel>());
    ASSERT_EQ(office().season().round(), halfway);
    EXPECT_EQ(office().club(office().own_team()).name.view(), "Kites");
    EXPECT_EQ(office().season().table().front().scored, leaders.scored);
    for (int round = halfway; round < league::round_count; ++round) choose({"Simulate", "Continue"});
    ASSERT_TRUE(visitor().sees<TrophyPanel>());
    const league::Season first = office().season();
    EXPECT_EQ(first.results.size(), 28U + 2 + 1);
    EXPECT_LT(first.place_of(first.champion().value()), league::play_off_places);
    profile::Vault vault(folder_.path());
    expect_table_is_sum_of_results(first, vault);

    choose({"Continue", "Next season", "Simulate"});
    launch_league(input::Device::desk);
    ASSERT_EQ(office().franchise().seasons.size(), 2U);
    EXPECT_EQ(office().franchise().seasons[0].champion(), first.champion());
    EXPECT_EQ(office().season().round(), 1);
}

TEST_F(LeagueMenus, APlayedMatchCountsAtItsLastTickAndOneThatIsLeftIsPlayedOut) {
    launch_league(input::Device::desk);
    start_short_season();
    const league::Fixture fixture = office().season().next_fixture_of(office().own_team()).value();
    choose({"Play"});
    auto* screen = visitor().sees<FixtureScreen>();
    ASSERT_NE(screen, nullptr);
    EXPECT_EQ(screen->source().seat(), fixture.side_of(office().own_team()));
    while (!screen->source().finished()) screen->live().skip(1);
    const league::Result* result = office().season().result_of(fixture);
    ASSERT_NE(result, nullptr);
    EXPECT_THAT(screen->rules().outcome(screen->live().match().state()).score,
                testing::ElementsAreArray(result->score));
    EXPECT_EQ(result->box.at(screen->source().seat()).shots, 0) << "the player never touched the controls";
    EXPECT_EQ(client().kept<Careers>().career().history.at(0).billing.mode, "League");

    launch_league(input::Device::desk);
    EXPECT_EQ(office().season().round(), 1);
    choose({"Play"});
    visitor().tap(Move::start);
    EXPECT_THAT(visitor().labels(), testing::Not(testing::Contains("Restart")));
    choose({"Simulate the rest", "Continue"});
    EXPECT_TRUE(visitor().sees<SeasonPanel>());
    EXPECT_EQ(office().season().round(), 2);
}

TEST_F(LeagueMenus, AMadeTeamKeepsItsOddNameAndItsPictureInTheProfileAndInAReplay) {
    const std::string_view name = "\"%s\" {} 🏀";
    launch_league(input::Device::desk);
    client().settings.look = looks::last;
    choose({"Make your own team"});
    visitor().go_to("Type a town");
    visitor().type("O'Fallon");
    visitor().go_to("Type a name");
    visitor().type(name);
    visitor().tap(Move::next_tab);
    choose({"Cloth pink"});
    client().screens.top()->take_file(picture_file("logo.png", {200, 100}));
    visitor().wait(Client::longest_frame_s);
    choose({"Start the season"});

    launch_league(input::Device::desk);
    const league::Fixture fixture = office().season().next_fixture_of(office().own_team()).value();
    const int side = fixture.side_of(office().own_team()).value();
    replay::FileStore file(folder_ / "match.replay");
    {
        match::Match match = office().stage(fixture);
        match::Recording recording(match.rules(), match.setup(), {&file}, {});
        match.tick();
        recording.add(match.last_tick());
    }
    const match::Playback playback(catalog::game("hoops"), file);
    const hoops::Club& club = playback.setup().as<hoops::Setup>().clubs[side];
    EXPECT_EQ(club.town.view(), "O'Fallon");
    EXPECT_EQ(club.name.view(), name);
    EXPECT_EQ(office().club(office().own_team()).jersey.cloth, 0xFF4F9AU);
    EXPECT_EQ(playback.roster().seats[side].look, looks::last);
    const gfx::Image crest = hoops::paint_crest(club.crest, 8);
    EXPECT_EQ(crest.at(1, 4), gfx::Pixel(255, 0, 0, 255));
    EXPECT_EQ(crest.at(6, 4), gfx::Pixel(0, 0, 255, 255));
    EXPECT_EQ(crest.at(4, 0).w, 0) << "a wide picture keeps its shape";
}

TEST_F(LeagueMenus, ALogoLosesItsClearMargin) {
    using std::string_literals::operator""s;
    // A PNG of 6 by 4 pixels, all clear but for one green one at (4, 1).
    const std::string speck =
        "\x89\x50\x4e\x47\x0d\x0a\x1a\x0a\x00\x00\x00\x0d\x49\x48\x44\x52\x00\x00\x00\x06\x00\x00\x00\x04"
        "\x08\x06\x00\x00\x00\xad\x04\x4e\x43\x00\x00\x00\x10\x49\x44\x41\x54\x78\xda\x63\x60\x20\x1a\xfc"
        "\x07\x42\xb2\x00\x00\x6f\xf4\x01\xff\xfc\xa0\x20\xe2\x00\x00\x00\x00\x49\x45\x4e\x44\xae\x42\x60"
        "\x82"s;
    hoops::Crest crest;
    hoops::import_logo(folder_.write("speck.png", speck), crest);
    EXPECT_THAT(hoops::paint_crest(crest, 4).cells, testing::Each(gfx::Pixel(0, 255, 0, 255)));
}

TEST_F(LeagueMenus, ALogoThatWillNotDoIsRefusedWithTheReason) {
    const std::string good = read_file(picture_file("good.png", {64, 64}), 1 << 20);
    const std::string heavy = folder_.write("heavy.png", good);
    std::filesystem::resize_file(heavy, 50 << 20);
    launch_league(input::Device::desk);
    choose({"Make your own team"});
    auto* maker = visitor().sees<MakerPanel>();
    ASSERT_NE(maker, nullptr);
    for (const auto& [file, reason] :
         {std::pair{heavy, "is 50.0 MB"},
          {picture_file("wide.png", {5000, 2}), "5000x2 pixels"},
          {folder_.write("notes.png", "Dear diary"), "not a PNG"},
          {folder_.write("empty.png", ""), "not a PNG"},
          {folder_.write("cut.png", good.substr(0, good.size() / 2)), "not a whole picture"},
          {folder_.path().string(), "not a file"}}) {
        maker->take_file(file);
        visitor().wait(Client::longest_frame_s);
        EXPECT_THAT(maker->refusal(), testing::HasSubstr(reason));
        EXPECT_THAT(visitor().labels(), testing::Contains("Shape")) << "the crest is as it was";
    }
    visitor().tap(Move::back);
    EXPECT_TRUE(visitor().sees<PickPanel>());
}

TEST_F(LeagueMenus, StartingAgainIsAskedAboutAndForgetsTheLeague) {
    launch_league(input::Device::desk);
    visitor().click("Owls");
    EXPECT_FALSE(office().has_franchise());
    choose({"Start the season"});
    for (int tab = 0; tab < static_cast<int>(SeasonPanel::Tab::club); ++tab) visitor().tap(Move::next_tab);
    choose({"Start again", "Cancel"});
    EXPECT_TRUE(office().has_franchise());
    choose({"Start again", "Delete the league"});
    launch_league(input::Device::desk);
    EXPECT_TRUE(visitor().sees<PickPanel>());
}

}  // namespace
}  // namespace recess::app
