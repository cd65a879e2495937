#include "games/hoops/rules/court_file.hpp"

#include <gmock/gmock.h>

#include "core/random.hpp"
#include "games/hoops/rules/setup.hpp"
#include "games/hoops/rules/tables.hpp"
#include "tests/support/extremes.hpp"
#include "tests/support/scratch.hpp"

namespace recess::hoops {
namespace {

Court read_back(const std::string& text) {
    const test::Scratch scratch;
    return read_court(std::filesystem::path(scratch.write("court.toml", text)));
}

/// Every list is full, and every number is anywhere in its range.
Court crowded_court(Random& random) {
    Court court{.scenery = Scenery::moon, .light = Daylight::sunset};
    const auto fill = [](auto&... lists) { (lists.resize(lists.capacity()), ...); };
    fill(court.props, court.spawns, court.winds, court.trampolines, court.trapdoors, court.cannons);
    for (std::size_t i = 0; i < court.props.size(); ++i)
        court.props[i].file = stock_props.at(i % stock_props.size());
    const schema::Schema fields = court_schema();
    test::Numbers numbers;
    test::gather_numbers(fields.root(), &court, numbers);
    for (const auto& [node, at] : numbers)
        node->set(at, mix(node->spec.min, node->spec.max, random.between(0.001F, 0.999F)));
    return court;
}

TEST(CourtFile, AnyCourtComesBackBitForBit) {
    Random random = Random::stream(9, 0);
    for (const char* name : {"", "Ada's \"court\" \\ 🏀", "%s {0} # [lines]", "two\nlines\x7F"}) {
        Court court = crowded_court(random);
        court.name = name;
        const std::string text = court_text(court);
        const Court again = read_back(text);
        EXPECT_TRUE(same_court(court, again)) << text;
        EXPECT_EQ(again.name.view(), name);
        EXPECT_EQ(again.cannons.back().position, court.cannons.back().position);
        EXPECT_EQ(court_text(again), text);
    }
}

TEST(CourtFile, AShippedCourtIsWrittenAsAPersonWould) {
    const std::string text = court_text(read_court(find_court("park")));
    EXPECT_THAT(text,
                testing::AllOf(testing::HasSubstr("\nversion = 1\n"), testing::HasSubstr("\ngravity = 9.81 "),
                               testing::HasSubstr("\n[lines]\nlength = 26.0\n")));
}

TEST(CourtFile, OneFromANewerGameIsRefused) {
    std::string text = court_text(read_court(find_court("park")));
    text.replace(text.find("version = 1"), 11, "version = 2");
    EXPECT_THAT(test::error_of([&] { read_back(text); }),
                testing::HasSubstr("is version 2, and this program reads up to 1"));
}

}  // namespace
}  // namespace recess::hoops
