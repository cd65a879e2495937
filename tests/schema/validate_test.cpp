#include <gtest/gtest.h>

#include <cmath>
#include <cstring>

#include "tests/schema/arena.hpp"

namespace arena {
namespace {

std::string verdict(const State& state) {
    const auto violation = schema::of<State>().validate(&state);
    return violation ? violation->message() : "valid";
}

/// The default state with one byte of a field replaced.
State with_byte(std::string_view field, std::uint8_t byte) {
    State state;
    std::memcpy(schema::of<State>().root().find(field)->in(&state), &byte, 1);
    return state;
}

TEST(Validate, NamesTheFieldAndTheCause) {
    EXPECT_EQ(verdict({}), "valid");
    State far;
    far.fighters[1].position.z = 70.1F;
    EXPECT_EQ(verdict(far), "fighters[1].position[2] is 70.1, outside -64 to 64");
    EXPECT_EQ(verdict({.gravity = NAN}), "gravity is not a finite number");
    EXPECT_EQ(verdict(with_byte("phase", 3)), "phase is 3, not one of: warm_up live over");
    EXPECT_EQ(verdict(with_byte("rockets", 5)), "rockets has 5 elements, more than 4");
    EXPECT_EQ(verdict(with_byte("banner", 0xC3)), "banner is not valid UTF-8");
}

TEST(Validate, ChecksBooleansAndVariantsAsBytes) {
    const std::uint8_t two = 2;
    EXPECT_EQ(schema::of<bool>().validate(&two)->message(), "the value is 2, outside 0 to 1");

    const schema::Schema events = schema::of<Event>();
    const Event strong = Fire{.power = 3};
    EXPECT_EQ(events.validate(&strong)->path, "fire.power");
    std::vector<std::byte> bytes(events.size());
    bytes[events.root().index_offset] = std::byte{3};
    EXPECT_EQ(events.validate(bytes.data())->reason, "is of no known type");
}

}  // namespace
}  // namespace arena
