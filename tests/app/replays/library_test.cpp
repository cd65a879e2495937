#include "app/replays/library.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <replay/file_store.hpp>

#include "app/replays/reel.hpp"
#include "catalog/catalog.hpp"
#include "match/match.hpp"
#include "match/recording.hpp"
#include "tests/support/scratch.hpp"

namespace recess::app {
namespace {

using testing::ElementsAre;

class ReplayLibrary : public testing::Test {
protected:
    /// A replay of one tick, played on that day of a month.
    std::filesystem::path add(int day, replay::Tags tags = {}) {
        std::filesystem::path path = library_.new_file("hoops");
        replay::FileStore file(path);
        tags.emplace(match::tags::date, fmt::format("2026-03-{:02}T12:00:00Z", day));
        match::Recording(match_.rules(), match_.setup(), {&file}, tags).add(match_.last_tick());
        return path;
    }

    /// In the order listed, with 0 for a file that cannot be read.
    std::vector<int> days() const {
        std::vector<int> found;
        for (const LibraryEntry& entry : library_.entries()) {
            const std::string date(entry.tag(match::tags::date));
            found.push_back(date.empty() ? 0 : std::stoi(date.substr(8)));
        }
        return found;
    }

    test::Scratch folder_;
    Library library_{folder_.path()};
    match::Match match_{catalog::game("hoops"), MatchOptions{}};
};

TEST_F(ReplayLibrary, PastItsLimitTheOldestGoFirst) {
    for (const int day : {3, 1, 4, 2}) add(day);
    const std::filesystem::path latest = add(5);
    const std::uintmax_t each = std::filesystem::file_size(latest);
    library_.trim(6 * each, latest);
    EXPECT_THAT(days(), ElementsAre(5, 4, 3, 2, 1));
    library_.trim(3 * each + each / 2, latest);
    EXPECT_THAT(days(), ElementsAre(5, 4, 3));
}

TEST_F(ReplayLibrary, NeverRemovesAStarANameAGhostAProofTheLatestOrWhatItCannotRead) {
    add(1);
    library_.set_starred(library_.entries().front(), true);
    add(2, {{std::string(match::tags::keep), "ghost"}});
    add(3, {{std::string(match::tags::keep), "proof"}});
    add(4);
    add(6);
    library_.rename(library_.entries().front(), "My best game");
    folder_.write("from a later version.replay", "?");
    library_.trim(0, add(5));
    EXPECT_THAT(days(), ElementsAre(6, 5, 3, 2, 1, 0));
}

TEST_F(ReplayLibrary, AnyNameComesBackAsTypedAndReplacesNothing) {
    add(1);
    add(2);
    for (const std::string name : {"../up", "50% of 3/4: \"why?\"", ".hidden", "%2F", "Zoë's dunk"}) {
        library_.rename(library_.entries().front(), name);
        EXPECT_EQ(library_.entries().front().name, name);
        EXPECT_EQ(library_.entries().front().file.parent_path(), folder_.path());
    }
    EXPECT_THAT(test::error_of([&] { library_.rename(library_.entries().back(), "Zoë's dunk"); }),
                testing::HasSubstr("Another replay"));
    EXPECT_THAT(days(), ElementsAre(2, 1));

    const LibraryEntry named = library_.entries().front();
    EXPECT_TRUE(named.matches("DUNK park 3v3"));
    EXPECT_TRUE(named.matches(match_.roster().seats[4].name.view()));
    EXPECT_TRUE(named.matches("mar 2026"));
    EXPECT_FALSE(named.matches("dunk moon"));
}

TEST(Highlights, AreTheWeightiestInOrderOfTimeWithVarietyAndNoPlayShownTwice) {
    std::vector<replay::Marker> markers{{"block", 9, 0.6F}, {"dunk", 10, 0.8F}};
    for (int i = 2; i < 12; ++i)
        markers.push_back({"basket", 10.0 * i, i == 3 || i == 5 || i == 6 ? 0.1F : 0.5F});
    markers.push_back({"steal", 130, 0.3F});
    std::vector<double> times;
    for (const Excerpt& excerpt : best_excerpts(markers)) times.push_back(excerpt.moment.time);
    EXPECT_THAT(times, ElementsAre(10, 20, 40, 70, 80, 90, 100, 130));
}

}  // namespace
}  // namespace recess::app
