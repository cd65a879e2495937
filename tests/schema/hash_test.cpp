#include <gtest/gtest.h>

#include <cstring>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "tests/schema/arena.hpp"

namespace arena {
namespace {

struct Padded {
    std::uint8_t first = 0;
    std::uint32_t second = 0;
    schema::List<std::uint16_t, 3> list;
    schema::Text<6> text;
    Event event;
};

void describe(schema::Table<Padded>& t) {
    t.add("second", &Padded::second);
    t.add("first", &Padded::first);
    t.add("list", &Padded::list);
    t.add("text", &Padded::text);
    t.add("event", &Padded::event);
}

TEST(Hash, IsXxHashOfTheDescribedFieldsAlone) {
    Padded value;
    std::memset(static_cast<void*>(&value), 0xAB, sizeof value);
    value.first = 1;
    value.second = 0x05040302;
    value.list = {0x0706};
    value.list.data()[2] = 99;
    value.text = "hi";
    value.event = Whistle{};
    const std::array<std::uint8_t, 15> bytes{2, 3, 4, 5, 1, 1, 0, 0, 0, 6, 7, 'h', 'i', 0, 1};
    EXPECT_EQ(schema::of<Padded>().hash(&value), XXH64(bytes.data(), bytes.size(), 0));
}

}  // namespace
}  // namespace arena
