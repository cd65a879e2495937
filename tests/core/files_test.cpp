#include "core/files.hpp"

#include <gmock/gmock.h>

#include <array>

#include "core/text.hpp"
#include "tests/support/scratch.hpp"

namespace recess {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;

TEST(Text, EveryCommonEncodingBecomesUtf8) {
    EXPECT_EQ(decode_text("café €"), "café €");
    EXPECT_EQ(decode_text("\xEF\xBB\xBF"
                          "café"),
              "café");
    EXPECT_EQ(decode_text("caf\xE9 \x80"), "café €");
    EXPECT_EQ(decode_text("\xFF\xFE"
                          "a\0\xE9\0\x3C\xD8\xC0\xDF"s),
              "aé🏀");
    EXPECT_EQ(decode_text("\xFE\xFF\0a\0\xE9"s), "aé");
    EXPECT_EQ(decode_text("a\0=\0"s), "a=");
}

TEST(Text, ControlCharactersCannotReachTheTerminal) {
    EXPECT_EQ(printable("Zoë\x1B[2J\n\xC2\x9B%s"), "Zoë?[2J??%s");
}

TEST(Text, OnlyACloseWordIsSuggested) {
    constexpr std::array<std::string_view, 3> words{"gravity", "length", "width"};
    EXPECT_EQ(nearest_word("Gravty", words), "gravity");
    EXPECT_EQ(nearest_word("lenght", words), "length");
    EXPECT_EQ(nearest_word("colour", words), "");
}

TEST(Files, AWriteMakesItsFolderAndLeavesNothingElse) {
    const test::Scratch scratch;
    write_file(scratch / "new/file", "old");
    write_file(scratch / "new/file", "new\0"s);
    EXPECT_EQ(read_file(scratch / "new/file", 4), "new\0"s);
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch / "new"), {}), 1);
}

TEST(Files, ErrorsNameTheFileAndTheCause) {
    const test::Scratch scratch;
    EXPECT_THAT(test::error_of([&] { read_file(scratch / "gone", 9); }),
                HasSubstr("gone: cannot be opened: No such file"));
    EXPECT_THAT(test::error_of([&] { read_file(scratch.path(), 9); }), HasSubstr("Is a directory"));
    EXPECT_THAT(test::error_of([] { read_file("/dev/zero", 9); }), HasSubstr("limit of 9 bytes"));
    EXPECT_THAT(test::error_of([] { write_file("/dev/full", "x"); }), HasSubstr("No space left"));
}

}  // namespace
}  // namespace recess
