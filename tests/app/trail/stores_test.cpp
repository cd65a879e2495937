#include <fmt/core.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>

#include "app/files/folder_listing.hpp"
#include "app/trail/editor/manuscript.hpp"
#include "app/trail/store/best_runs.hpp"
#include "app/trail/store/shelf.hpp"
#include "app/trail/store/trail_settings.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
#include "tests/app/harness.hpp"
#include "track/keeping.hpp"

namespace recess::app {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

TEST(BestRunsStore, KeepsOnlyTheQuickestWithItsGhost) {
    const Scratch home;
    const auto offer = [&](int ticks, trail::Medal medal) {
        write_file(home.path() / "run", fmt::format("ghost of {}", ticks));
        return BestRuns(home.path()).offer("level", {ticks, medal}, home.path() / "run");
    };
    EXPECT_TRUE(offer(900, trail::Medal::bronze));
    EXPECT_TRUE(offer(700, trail::Medal::gold));
    EXPECT_FALSE(offer(700, trail::Medal::gold));
    EXPECT_FALSE(offer(800, trail::Medal::silver));

    EXPECT_EQ(BestRuns(home.path()).best("level"), (BestRun{700, trail::Medal::gold}));
    EXPECT_EQ(BestRuns(home.path()).best("another"), std::nullopt);
    EXPECT_EQ(home.read("level.replay"), "ghost of 700");
    EXPECT_THAT(home.read("level.toml"), HasSubstr("version = 1"));
}

TEST(BestRunsStore, SeesWhatAnotherWindowDidBeforeItWrites) {
    const Scratch home;
    BestRuns first(home.path());
    EXPECT_EQ(first.best("level"), std::nullopt);
    BestRuns(home.path()).offer("level", {500}, {});
    EXPECT_FALSE(first.offer("level", {600}, {}));
    EXPECT_EQ(first.best("level"), BestRun{500});
}

TEST(BestRunsStore, SetsAsideARecordThatItCannotRead) {
    const Scratch home;
    write_file(home.path() / "level.toml", "version = 2\nmicroseconds = 5\n");
    EXPECT_TRUE(BestRuns(home.path()).offer("level", {600}, {}));
    EXPECT_THAT(home.read("level.unread"), HasSubstr("microseconds"));
}

TEST(TrailSettingsFile, ComesBackAsItWasWritten) {
    const Scratch home;
    TrailSettings settings{.levels = {250, true, 6, 0, 8, 40, Follows::slope, Follows::even, 0.25F},
                           .chosen = "Zoë's \"V\".json"};
    settings.set_level("a.json", 7);
    write_trail_settings(home.path() / "trail.toml", settings);
    std::vector<std::string> problems;
    EXPECT_EQ(read_trail_settings(home.path() / "trail.toml", problems), settings);
    EXPECT_THAT(problems, IsEmpty());
}

TEST(TrailSettingsFile, NamesABadValueAndKeepsTheRest) {
    const Scratch home;
    write_file(home.path() / "trail.toml", "[levels]\nscale = 99\njitter = 2\n");
    std::vector<std::string> problems;
    EXPECT_EQ(read_trail_settings(home.path() / "trail.toml", problems).levels, LevelSettings{.jitter = 2});
    EXPECT_THAT(problems, ElementsAre(HasSubstr("scale")));
}

TEST(TrailSettingsFile, StartsAtTheGamesOwnDefaults) {
    const MatchOptions usual = LevelSettings().options();
    EXPECT_EQ(trail::recipe_of(usual), trail::recipe_of({}));
    for (const OptionInfo& option : {trail::mode_option, trail::enemies_from_option, trail::holes_from_option,
                                     trail::difficulty_option}) {
        EXPECT_EQ(usual.named.at(std::string(option.name)), option.default_value);
    }
}

/// North and then east, up a hill, in the dark and then in the sun.
std::string long_walk_csv() {
    constexpr int leg = 6000;
    std::string text = "time,latitude,longitude,altitude,light\n";
    for (int row = 0; row < 2 * leg; ++row) {
        text += fmt::format("{},{:.6f},{:.6f},{:.1f},{}\n", 1'700'000'000 + row,
                            47.123456 + 1e-5 * std::min(row, leg), 8.654321 + 1e-5 * std::max(row - leg, 0),
                            1873 + 0.01 * row, row < leg ? 0 : 5000);
    }
    return text;
}

TEST(KeptWalk, SaysNeitherWhereNorWhenAndMakesTheSamePath) {
    const Walk whole{track::parse_recording(long_walk_csv(), "walk.csv")};
    const std::string text = kept_text(whole, "Walk 1");
    const Walk kept{track::parse_recording(text, "kept")};
    for (const char* secret : {"47.123", "8.654", "1700000"}) EXPECT_THAT(text, Not(HasSubstr(secret)));
    EXPECT_FALSE(kept.recording.start);
    EXPECT_EQ(kept.recording.samples.size(), track::most_kept_samples);
    EXPECT_EQ(kept.recording.samples.front().altitude_m, 0);
    EXPECT_NEAR(kept.recording.samples.back().altitude_m, 120, 0.1);

    const track::Path expected = path_of(whole, {});
    const track::Path path = path_of(kept, {});
    EXPECT_LT(distance(path.points.back().position, expected.points.back().position), 1);
    EXPECT_EQ(path.points.front().dangers.enemies, 0);
    EXPECT_EQ(path.points.back().dangers.enemies, 1);
    EXPECT_EQ(path_of(kept, {.named = {{"enemies-from", "even"}, {"difficulty", "0"}}})
                  .points.back()
                  .dangers.enemies,
              0);
}

TEST(TrailShelf, ListsABadFileWithItsCauseAndNeverWritesOverATrail) {
    const Scratch home;
    write_file(home.path() / "notes.txt", "Not a walk");
    Shelf shelf(home.path());
    EXPECT_FALSE(shelf.trails().front().walk);
    EXPECT_THAT(shelf.trails().front().problem, HasSubstr("notes.txt"));

    const std::string one = track::to_json({"../V", {{{0, 0, 0}}, {{9, 0, 0}}}});
    const fs::path first = shelf.add("../V", one);
    EXPECT_EQ(first.parent_path(), home.path());
    EXPECT_EQ(shelf.add("../V", one), first);
    EXPECT_NE(shelf.add("../V", track::to_json({"../V", {{{0, 0, 0}}, {{20, 0, 0}}}})), first);
    EXPECT_EQ(read_file(first, 1 << 20), one);
    EXPECT_EQ(shelf.trails().size(), 3 + trail::shipped_trails().size());
}

TEST(Manuscripts, AreSavedInPlaceOnlyIfThatLosesNothing) {
    const Scratch home;
    const track::Path path{"V", {{{0, 0, 0}}, {{9, 0, 0}}}};
    write_file(home.path() / "saved.json", track::to_json(path));
    write_file(home.path() / "shared.json", trail::share_text({path, {.seed = 5}}));
    write_file(home.path() / "walk.json", R"({"GPS":[0,0,0, 9,0,0],"Light":[5,5]})");

    EXPECT_EQ(read_manuscript(home.path() / "saved.json").file, home.path() / "saved.json");
    EXPECT_EQ(read_manuscript(home.path() / "new.json").file, home.path() / "new.json");
    for (const fs::path& file : {home.path() / "shared.json", home.path() / "walk.json",
                                 trail::shipped_trails().front(), fs::path("meadow")}) {
        EXPECT_EQ(read_manuscript(file).file, "") << file;
    }
    EXPECT_THROW(read_manuscript(home.path() / "missing.gpx"), Error);
}

TEST(FolderListings, PutFoldersFirstAndLeaveOutWhatIsNotWanted) {
    const Scratch home;
    for (const char* name : {"b.GPX", "A.gpx", "c.jpg", ".hidden.gpx", "z/inside.gpx"})
        write_file(home.path() / name, "x");
    const auto names = [&](std::span<const std::string_view> endings) {
        std::vector<std::string> all;
        for (const FolderItem& item : list_folder(home.path(), endings).items) all.push_back(item.name);
        return all;
    };
    EXPECT_THAT(names(std::array<std::string_view, 1>{".gpx"}), ElementsAre("z", "A.gpx", "b.GPX"));
    EXPECT_THAT(names({}), ElementsAre("z", "A.gpx", "b.GPX", "c.jpg"));
    EXPECT_THAT(list_folder(home.path() / "gone", {}).problem, HasSubstr("cannot be read"));

    EXPECT_EQ(typed_path(" '/a/b c.gpx'\n", "/here"), "/a/b c.gpx");
    EXPECT_EQ(typed_path("../there/", "/a/here"), "/a/there");
}

}  // namespace
}  // namespace recess::app
