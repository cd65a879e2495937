#include <gmock/gmock.h>

#include "core/files.hpp"
#include "core/folders.hpp"
#include "tests/games/hoops/rules/pitch.hpp"
#include "tests/support/scratch.hpp"

namespace recess::hoops {
namespace {

using testing::HasSubstr;

std::string option_error(const std::string& name, const std::string& value) {
    return test::error_of([&] { make_setup({.named = {{name, value}}}); });
}

/// The error for the Park with one line changed, and ":LINE: " of that line.
std::pair<std::string, std::string> court_error(const std::string& line, const std::string& changed) {
    std::string text = read_file(data_folder() / "hoops/courts/park.toml", 1 << 16);
    const std::size_t at = text.find(line);
    const auto number = std::ranges::count(text.substr(0, at), '\n') + 1;
    const test::Scratch scratch;
    return {option_error("map", scratch.write("mine.toml", text.replace(at, line.size(), changed))),
            "mine.toml:" + std::to_string(number) + ": "};
}

TEST(Setup, BadOptionsSayWhatTheyTake) {
    EXPECT_EQ(option_error("team-size", "4"), "--team-size is \"4\", but must be a whole number from 1 to 3");
    EXPECT_THAT(option_error("minutes", "nan"), HasSubstr("--minutes is \"nan\", but must be a number"));
    EXPECT_THAT(option_error("minutes", "0"), HasSubstr("from 0.01 to 120"));
    EXPECT_THAT(option_error("map", "prak"), HasSubstr("one of: moon, park"));
}

TEST(Setup, ABadCourtGivesTheFileTheLineAndTheCause) {
    for (const auto& [line, changed, cause] :
         {std::tuple{"gravity = 9.81", "gravity = -1", "gravity is -1, but must be a number from 1 to 20"},
          {"gravity = 9.81", "gravity = 9,81", "is not valid TOML"},
          {"key_width", "key_widht", "lines.key_widht is not a known key; did you mean key_width?"},
          {"width = 15.0", "width = 22.0", "the court is wider than its cage"},
          {"ring_radius = 0.295", "ring_radius = 0.15", "a clean shot needs a ring over 1.4 times"}}) {
        const auto [error, place] = court_error(line, changed);
        EXPECT_THAT(error, HasSubstr(place + cause));
    }
}

TEST(Setup, ACourtThatCannotBePlayedOnIsRefusedWithTheReason) {
    const auto spawn = [](const std::string& attack) {
        return "spawns = [{ toss = [0, -2], defence = [0, -3], attack = " + attack + " }]";
    };
    for (const auto& [added, cause] : std::vector<std::pair<std::string, std::string>>{
             {"hoops = []", "the court has no hoop"},
             {spawn("[9.4, 0]"),
              "a spawn at [9.4, 0.0] is inside the cage's wall, or beyond it; change spawns[0].attack"},
             {spawn("[0, -13]"), "a spawn at [0.0, -13.0] is inside a basket's pole"},
             {"hoops = [{ travel = 9, period_s = 60 }]", "the hoop slides out of the cage"},
             {"hoops = [{ travel = 4, period_s = 3 }]", "the hoop slides at over 3 m/s"},
             {"trampolines = [{ position = [0, 20], radius = 1, speed = 9 }]",
              "one of the trampolines is inside the cage's wall"},
             {"trapdoors = [{ position = [0, 0], size = 2, opens = { first_s = 1, every_s = 2 }, open_s = 2 "
              "}]",
              "the trapdoor never shuts"}}) {
        const auto [error, place] = court_error("[lines]", added + "\n[lines]");
        EXPECT_THAT(error, HasSubstr(place + cause));
    }
    EXPECT_EQ(court_error("[lines]", spawn("[3, -4]") + "\n[lines]").first, "no error");
}

TEST(Setup, ASetupFromAPeerIsCheckedTheSameWay) {
    hoops::Setup setup = shipped_setup();
    setup.court.hoops.clear();
    EXPECT_THAT(test::error_of([&] { check_setup(setup); }), HasSubstr("no hoop"));
    setup = make_setup({.named = {{"party", "three-teams"}}});
    setup.team_size = 3;
    EXPECT_THAT(test::error_of([&] { check_setup(setup); }), HasSubstr("more than 6 players"));
}

TEST(Setup, AnUnknownPartyRuleListsTheKnownOnes) {
    EXPECT_THAT(option_error("party", "wind,canons"), HasSubstr("--party names \"canons\""));
    EXPECT_THAT(option_error("party", ""), HasSubstr("trampolines, trapdoors"));
}

TEST(Setup, ATuningFileChangesOnlyWhatItNames) {
    const test::Scratch scratch;
    const hoops::Setup setup =
        make_setup({.named = {{"tuning", scratch.write("fast.toml", "[move]\nrun_speed = 9")}}});
    EXPECT_EQ(setup.tuning.move.run_speed, 9);
    EXPECT_EQ(setup.tuning.dash.speed, 14);
    EXPECT_THAT(option_error("tuning", scratch.write("big.toml", "\n[ball]\nradius = 0.25")),
                HasSubstr("big.toml:3: a clean shot"));
}

}  // namespace
}  // namespace recess::hoops
