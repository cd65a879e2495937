#include <gtest/gtest.h>

#include <bit>
#include <cmath>
#include <cstring>
#include <random>

#include "tests/schema/arena.hpp"

namespace arena {
namespace {

template <class T>
T quantised(T value) {
    schema::of<T>().quantise(&value);
    return value;
}

/// Fields of every width, packed so that they share blocks. `wide` has too many steps for the fast path.
struct Mixed {
    std::uint8_t small = 0;
    std::int8_t tilt = 0;
    std::int16_t depth = 0;
    float fine = 0;
    std::uint32_t secret = 0;
    float wide = 0;
    std::int64_t total = 0;
    double coarse = 0;
    float exact = 0;
    std::uint32_t count = 0;
    float last = 0;
};

void describe(schema::Table<Mixed>& t) {
    t.add("last", &Mixed::last, {.min = 0.1, .max = 0.9, .precision = 0.3});
    t.add("small", &Mixed::small, {.min = 3, .max = 200});
    t.add("tilt", &Mixed::tilt, {.min = -100, .max = 100});
    t.add("depth", &Mixed::depth, {.min = -30000, .max = -2});
    t.add("fine", &Mixed::fine, {.min = -1024, .max = 1024, .precision = 0x1p-12});
    t.add("wide", &Mixed::wide, {.min = -1e6, .max = 1e6, .precision = 0x1p-12});
    t.add("total", &Mixed::total, {.min = 0});
    t.add("coarse", &Mixed::coarse, {.min = -1e6, .max = 1e6, .precision = 4});
    t.add("exact", &Mixed::exact);
    t.add("count", &Mixed::count, {.min = 1, .max = 4e9});
}

double expected(double value, double limit, double step) {
    return std::nearbyint(std::clamp(std::isnan(value) ? 0 : value, -limit, limit) / step) * step + 0.0;
}

TEST(Quantise, AgreesWithTheFormulaOnRandomBytes) {
    const schema::Schema type = schema::of<Mixed>();
    std::mt19937_64 random(1);
    for (int i = 0; i < 20000; ++i) {
        std::array<std::uint64_t, sizeof(Mixed) / 8> words{};
        for (std::uint64_t& word : words) word = random();
        auto before = std::bit_cast<Mixed>(words);
        if (i % 2 == 0) before.fine = before.wide = std::ldexp(static_cast<float>(before.depth), i % 40 - 30);
        Mixed after = before;
        type.quantise(&after);

        ASSERT_EQ(after.small, std::clamp<int>(before.small, 3, 200));
        ASSERT_EQ(after.tilt, std::clamp<int>(before.tilt, -100, 100));
        ASSERT_EQ(after.depth, std::clamp<int>(before.depth, -30000, -2));
        ASSERT_EQ(after.total, std::max<std::int64_t>(before.total, 0));
        ASSERT_EQ(after.count, std::clamp(before.count, 1U, 4'000'000'000U));
        ASSERT_EQ(after.fine, expected(before.fine, 1024, 0x1p-12));
        ASSERT_EQ(after.wide, expected(before.wide, 1e6, 0x1p-12));
        ASSERT_EQ(after.coarse, expected(before.coarse, 1e6, 4));
        ASSERT_EQ(after.exact, std::isnan(before.exact) ? 0 : before.exact);
        ASSERT_EQ(after.secret, before.secret) << "a field that is not described must be left alone";
        ASSERT_FALSE(type.validate(&after));
    }
}

TEST(Quantise, LeavesNoNegativeZeroOrInfinity) {
    const Mixed value = quantised(Mixed{.fine = -1e-6F, .wide = -1e-6F, .coarse = -1, .exact = -0.0F});
    for (const double zero : {double{value.fine}, double{value.wide}, value.coarse, double{value.exact}}) {
        EXPECT_EQ(std::bit_cast<std::uint64_t>(zero), 0U);
    }
    EXPECT_EQ(quantised(Mixed{.exact = -INFINITY}).exact, std::numeric_limits<float>::lowest());
}

TEST(Quantise, MovesLimitsInwardToAPowerOfTwoGrid) {
    EXPECT_EQ(quantised(Mixed{.last = 0}).last, 0.25F);
    EXPECT_EQ(quantised(Mixed{.last = 0.6F}).last, 0.5F);
    EXPECT_EQ(quantised(Mixed{.last = 1}).last, 0.75F);
    EXPECT_EQ(quantised(Mixed{.last = NAN}).last, 0.25F);
}

TEST(Quantise, ReachesIntoListsAndOnlyTheAlternativeHeld) {
    State state;
    state.rockets.push_back({.position = {0.001F, 0.003F, 0}, .fuel = 2});
    state = quantised(state);
    EXPECT_EQ(state.rockets[0].position.y, 0x1p-8F);
    EXPECT_EQ(state.rockets[0].fuel, 1);
    EXPECT_EQ(std::get<Fire>(quantised(Event{Fire{1, 0.3F}})).power, 0.3125F);
    EXPECT_EQ(std::get<Taunt>(quantised(Event{Taunt{"zzzzzzzzzzzz"}})).words.view(), "zzzzzzzzzzzz");
}

}  // namespace
}  // namespace arena
