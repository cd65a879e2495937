// What users stored with a release must open, whole, in every later one. Each folder in `released` holds
// files that were saved with one, and is never changed. The replays are in tests/match/samples.

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "app/client/presentations.hpp"
#include "app/league/office.hpp"
#include "app/profile/careers.hpp"
#include "app/settings/settings_file.hpp"
#include "app/trail/store/trails.hpp"
#include "games/hoops/view/actions.hpp"
#include "hub_api/boards.hpp"
#include "hub_api/client/client.hpp"
#include "hub_api/ratings.hpp"
#include "tests/app/harness.hpp"

namespace recess::app {
namespace {

class FirstRelease : public testing::Test {
protected:
    FirstRelease() {
        std::filesystem::copy("tests/app/released/1", home_.path(), std::filesystem::copy_options::recursive);
    }

    Scratch home_;
};

TEST_F(FirstRelease, ItsSettingsApply) {
    SettingsFile file(home_.path() / "settings.toml", rebindable_actions());
    const Settings settings = file.load();
    EXPECT_THAT(file.problems(), testing::IsEmpty());
    EXPECT_EQ(settings.name.view(), "Αθηνά");
    EXPECT_EQ(settings.sensitivity, 1.5F);
    EXPECT_EQ(settings.quality, QualityChoice::medium);
    const input::Binding& aim =
        settings.keymap[hoops::default_bindings[static_cast<std::size_t>(hoops::Action::aim)]];
    EXPECT_TRUE(aim.has(input::Key::e));
    EXPECT_EQ(aim.press, input::Press::toggle);

    std::vector<std::string> problems;
    EXPECT_EQ(read_trail_settings(home_.path() / "trail.toml", problems).chosen.view(), "shared.json");
    EXPECT_THAT(problems, testing::IsEmpty());
}

TEST_F(FirstRelease, ItsProfileHasItsHistoryAndItsLeague) {
    Client client({.size = {320, 180}, .quality = gfx::Quality::low}, Purpose::screenshot);
    Careers& careers = client.kept<Careers>();
    careers.open(home_.path());
    EXPECT_EQ(careers.trouble(), "");
    EXPECT_EQ(careers.current().experience, 100);
    ASSERT_EQ(careers.career().history.size(), 2U);
    EXPECT_EQ(careers.career().history.back().summary, "14");

    LeagueOffice& office = client.kept<LeagueOffice>();
    office.open();
    ASSERT_TRUE(office.has_franchise());
    EXPECT_EQ(office.club(office.own_team()).name.view(), "Mammoths");
    ASSERT_EQ(office.season().results.size(), 4U);
    EXPECT_THAT(office.season().results.back().score, testing::ElementsAre(9, 15));
}

TEST_F(FirstRelease, ItsTrailsMakeTheSameLevelsAndItsCourtCanBePlayed) {
    for (const auto& [name, holes, enemies] :
         {std::tuple("walked", 83, 32), std::tuple("shared", 83, 32), std::tuple("drawn", 20, 6)}) {
        const Ended ended =
            run_command(home_, fmt::format("recess trail inspect trails/{}.json --json", name));
        ASSERT_EQ(ended.code, 0) << ended.err;
        const nlohmann::json level = nlohmann::json::parse(ended.out)["level"];
        EXPECT_EQ(level["holes"], holes) << name;
        EXPECT_EQ(level["enemies"], enemies) << name;
    }
    const Ended played = run_command(home_, "recess sim hoops --map courts/own.toml --minutes 0.1");
    EXPECT_EQ(played.code, 0) << played.err;
}

TEST_F(FirstRelease, ItsHubHasItsRatingsAndScores) {
    Process hub(home_, "recess-hub --listen 127.0.0.1:0");
    hub_api::Client visitor(hub_api::Url::parse(url_of(hub)));
    const hub_api::Ladder ladder = visitor.ask(hub_api::get_ladder, {.playlist = "hoops-1v1"});
    ASSERT_EQ(ladder.entries.size(), 2U);
    EXPECT_EQ(ladder.entries.front().points, 1248);
    EXPECT_EQ(ladder.entries.back().points, 875);

    const hub_api::BoardPage board =
        visitor.ask(hub_api::get_scores, {.board = "hoops.defending", .version = 2});
    ASSERT_EQ(board.scores.size(), 1U);
    EXPECT_EQ(board.scores.front().score, 14);
}

}  // namespace
}  // namespace recess::app
