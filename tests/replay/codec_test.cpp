#include <gtest/gtest.h>

#include <bit>

#include "tests/replay/support.hpp"

namespace arena {
namespace {

/// Every way that a scalar can be stored, and variants inside a state.
struct Extremes {
    std::uint8_t u8 = 0;
    std::int16_t i16 = 0;
    std::uint32_t u32 = 0;
    std::int64_t i64 = 0;
    std::uint64_t u64 = 0;
    float exact = 0;
    double exact_double = 0;
    double place = 0;
    double speed = 0;
    schema::List<Event, 2> orders;
};

void describe(schema::Table<Extremes>& t) {
    t.add("u8", &Extremes::u8);
    t.add("i16", &Extremes::i16);
    t.add("u32", &Extremes::u32);
    t.add("i64", &Extremes::i64);
    t.add("u64", &Extremes::u64);
    t.add("exact", &Extremes::exact);
    t.add("exact_double", &Extremes::exact_double);
    t.add("place", &Extremes::place, {.precision = 0x1p-40});
    t.add("speed", &Extremes::speed, {.precision = 0x1p20});
    t.add("orders", &Extremes::orders);
}

Extremes from_bits(std::uint64_t bits) {
    return {static_cast<std::uint8_t>(bits),
            static_cast<std::int16_t>(bits),
            static_cast<std::uint32_t>(bits),
            static_cast<std::int64_t>(bits),
            bits,
            std::bit_cast<float>(static_cast<std::uint32_t>(bits)),
            std::bit_cast<double>(bits),
            static_cast<double>(static_cast<std::int64_t>(bits)) * 0x1p-50,
            std::bit_cast<double>(~bits),
            {bits % 3 == 0 ? Event{Taunt{"whatever"}} : Event{Fire{static_cast<std::uint32_t>(bits)}},
             Whistle{}}};
}

TEST(Codec, LosesNothingOfAnySignal) {
    const replay::Schemas types = replay::schemas_of<Extremes>();
    std::mt19937_64 random(4);
    for (int trial = 0; trial < 64; ++trial) {
        const double rate = trial % 2 == 0 ? 50 : 0;
        BufferStore store;
        replay::RecorderOf<Extremes> recorder({"extremes", rate}, {&store});
        std::string expected;
        std::uint64_t bits = trial % 3 == 0 ? INT64_MAX : random();
        std::uint64_t slope = 0;
        for (replay::Tick tick = 0; tick <= trial * 2; ++tick) {
            if (random() % 4 == 0) {
                slope += random() >> trial;
                slope -= random() >> trial;
            }
            bits = random() % 32 == 0 ? ~bits : bits + slope;
            const Extremes state = from_bits(bits);
            rate > 0 ? recorder.record(state)
                     : recorder.record_at(recorder.time() + static_cast<double>(random() % 50) / 1000, state);
            replay::write_json_line(types, {.tick = tick, .state = &state}, expected);
        }
        ASSERT_TRUE(recorder.finish());
        ASSERT_EQ(exported(store), expected) << "in trial " << trial;
    }
}

TEST(Codec, SplitsChunksOfALargeStateToStayWithinTheLimits) {
    using Grid = std::array<std::uint8_t, 60'000>;
    const auto grid = std::make_unique<Grid>();
    BufferStore store;
    replay::RecorderOf<Grid> recorder({"grid", 120}, {&store});
    for (std::size_t tick = 0; tick < 40; ++tick) {
        (*grid)[tick * 1000] = 1;
        recorder.record(*grid);
    }
    ASSERT_TRUE(recorder.finish());
    auto player = must(replay::PlayerOf<Grid>::open(store));
    player.step(39);
    EXPECT_EQ(player.state(), *grid);
}

}  // namespace
}  // namespace arena
