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
    EXPECT_THAT(option_error("map", "prak"), HasSubstr("one of: park"));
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
