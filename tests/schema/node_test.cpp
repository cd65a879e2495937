#include <gmock/gmock.h>

#include "tests/schema/arena.hpp"

namespace arena {
namespace {

using testing::ElementsAre;

TEST(Node, ReadsAndWritesAValueByName) {
    const schema::Schema type = schema::of<State>();
    const schema::Node& root = type.root();
    State state;

    const schema::Node& rockets = *root.find("rockets");
    rockets.resize(rockets.in(&state), 2);
    const schema::Node& id = *rockets.element().find("id");
    id.set(id.in(rockets.element().in(rockets.in(&state), 1)), 1e12);
    const schema::Node& phase = *root.find("phase");
    phase.set_integer(phase.in(&state), phase.enumerator("over")->value);
    root.find("banner")->set_text(root.find("banner")->in(&state), "1234567é");

    ASSERT_EQ(state.rockets.size(), 2U);
    EXPECT_EQ(state.rockets[1].id, UINT32_MAX);
    EXPECT_EQ(state.rockets[1].fuel, 1);
    EXPECT_EQ(state.phase, Phase::over);
    EXPECT_EQ(state.banner.view(), "1234567");
    EXPECT_EQ(root.find("gravity")->get(root.find("gravity")->in(type.defaults().data())), 9.81F);
    EXPECT_EQ(root.find("absent"), nullptr);
}

TEST(Node, MakesAVariantThatTheLanguageUnderstands) {
    Event event = Taunt{"hello"};
    schema::of<Event>().root().emplace(&event, 0);
    EXPECT_EQ(std::get<Fire>(event).power, 0.5F);
    schema::of<Event>().root().emplace(&event, 1);
    EXPECT_TRUE(std::holds_alternative<Whistle>(event));
}

TEST(List, KeepsOrderAndNeverOverflows) {
    schema::List<int, 4> list{1, 2, 3, 4};
    EXPECT_FALSE(list.push_back(5));
    EXPECT_EQ(*list.erase(list.begin() + 1), 3);
    EXPECT_THAT(list, ElementsAre(1, 3, 4));
    list.erase_if([](int n) { return n % 2 == 1; });
    list.resize(9);
    EXPECT_THAT(list, ElementsAre(4, 0, 0, 0));
    list.clear();
    EXPECT_TRUE(list.empty());
}

TEST(Text, IsCutBetweenCharacters) {
    EXPECT_EQ(schema::Text<4>("abcd").view(), "abcd");
    EXPECT_EQ(schema::Text<4>("ab€").view(), "ab");
    EXPECT_EQ(schema::Text<4>(std::string_view("a\0b", 3)), schema::Text<4>("a"));
}

}  // namespace
}  // namespace arena
