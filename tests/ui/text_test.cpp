#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/random.hpp"
#include "ui/canvas.hpp"
#include "ui/draw/system_fonts.hpp"
#include "ui/draw/typesetter.hpp"

namespace recess::ui {
namespace {

constexpr std::array all_fonts{Font::heading, Font::body, Font::strong};

TEST(Text, IsKerned) {
    Canvas canvas;
    for (const Font font : all_fonts) {
        const TextStyle style{font, 100};
        EXPECT_LT(canvas.measure("AV", style), canvas.measure("A", style) + canvas.measure("V", style) - 2);
    }
}

TEST(Text, TabularDigitsHoldStill) {
    Canvas canvas;
    TextStyle style{Font::heading, 32};
    EXPECT_LT(canvas.measure("1:11", style), canvas.measure("4:08", style));
    style.tabular = true;
    EXPECT_FLOAT_EQ(canvas.measure("1:11", style), canvas.measure("4:08", style));
}

TEST(Text, EveryFontShowsLatinGreekAndCyrillic) {
    Typesetter typesetter;
    for (const Font font : all_fonts) {
        for (const Glyph& glyph : typesetter.shape("José Łukasz Ζωή Ёжик…", font, false).glyphs) {
            EXPECT_NE(glyph.index, 0) << "at byte " << glyph.byte;
        }
    }
}

TEST(Text, OtherScriptsComeFromTheSystemsFontsAndRunTheirOwnWay) {
    if (!SystemFonts().find(U'ש')) GTEST_SKIP() << "this system has no font with Hebrew";
    Typesetter typesetter;
    for (const Font font : all_fonts) {
        std::vector<int> bytes_from_left;
        for (const Glyph& glyph : typesetter.shape("Go שי גל", font, false).glyphs) {
            EXPECT_NE(glyph.index, 0) << "at byte " << glyph.byte;
            bytes_from_left.push_back(glyph.byte);
        }
        EXPECT_THAT(bytes_from_left, testing::ElementsAre(0, 1, 2, 10, 8, 7, 5, 3));
    }
}

TEST(Text, EndsInAnEllipsisAtAWholeCharacter) {
    Canvas canvas;
    const std::string name = "Александра";
    EXPECT_EQ(canvas.fit(name, {.max_width = 500}), name);
    for (int width = 20; width < 80; width += 3) {
        const TextStyle style{.max_width = static_cast<float>(width)};
        const std::string shown = canvas.fit(name, style);
        ASSERT_THAT(shown, testing::EndsWith("…"));
        const std::string kept = shown.substr(0, shown.size() - 3);
        EXPECT_THAT(name, testing::StartsWith(kept));
        EXPECT_EQ(kept.size() % 2, 0U);  // Cyrillic letters are two bytes each.
        EXPECT_LE(canvas.measure(name, style), style.max_width);
        EXPECT_GT(canvas.measure(name, style), style.max_width - 15);
    }
}

TEST(Text, AnyBytesStayWithinTheirWidth) {
    Canvas canvas;
    canvas.begin({1280, 720});
    Random random{7};
    for (int trial = 0; trial < 60; ++trial) {
        std::string bytes(static_cast<std::size_t>(trial == 0 ? 100000 : random.below(60)), ' ');
        for (char& byte : bytes) byte = static_cast<char>(random.below(256));
        const TextStyle style{.font = all_fonts[trial % 3], .max_width = random.between(1, 200)};
        EXPECT_LE(canvas.text(bytes, {}, style), style.max_width);
    }
}

}  // namespace
}  // namespace recess::ui
