#include <gtest/gtest.h>

#include <random>

#include <schema/converter.hpp>

#include "tests/schema/patched_arena.hpp"

namespace arena {
namespace {

template <class To, class From>
std::string converted(const From& from) {
    const schema::Converter converter(schema::of<From>(), schema::of<To>());
    To to;
    return converter.convert(&from, &to) ? converter.to().json(&to) : "no match";
}

TEST(Converter, MatchesByNameAndDefaultsTheRest) {
    State old{.tick = 12, .phase = Phase::live, .rockets = {{.id = 7}, {.id = 8}}, .banner = "größer"};
    old.fighters[0] = {.position = {1.3F, 0, 0}, .lives = -1};
    EXPECT_EQ(converted<patched::State>(old),
              R"({"fighters":[{"armour":50,"lives":0,"position":[1.5,0,0],"grounded":"no"},)"
              R"({"armour":50,"lives":2,"position":[0,0,0],"grounded":"no"}],)"
              R"("rockets":[{"id":7,"position":[0,0,0],"fuel":1}],"banner":"gr","phase":"live","tick":12})");
    EXPECT_EQ(converted<patched::Phase>(Phase::warm_up), "no match");
}

TEST(Converter, MatchesAlternativesByName) {
    EXPECT_EQ(converted<patched::Event>(Event{Fire{.rocket = 4}}),
              R"({"type":"fire","barrel":2,"rocket":4})");
    EXPECT_EQ(converted<patched::Event>(Event{Whistle{}}), "no match");
}

TEST(Converter, MakesAnyBytesValid) {
    std::mt19937 random(2);
    for (const schema::Schema& type : {schema::of<State>(), schema::of<Event>()}) {
        const schema::Converter converter(type, type);
        std::vector<std::byte> junk(type.size());
        std::vector<std::byte> clean(type.size());
        for (int i = 0; i < 2000; ++i) {
            for (std::byte& byte : junk) byte = static_cast<std::byte>(random() % (i % 2 == 0 ? 256 : 3));
            converter.convert(junk.data(), clean.data());
            const auto violation = type.validate(clean.data());
            ASSERT_FALSE(violation) << violation->message();
        }
    }
}

TEST(Schema, IsEqualOnlyToOneOfTheSameShape) {
    EXPECT_TRUE(schema::of<State>() == schema::of<State>());
    EXPECT_FALSE(schema::of<State>() == schema::of<patched::State>());
    schema::Node finer = schema::of<Fire>().root();
    finer.children[1].spec.precision /= 2;
    EXPECT_FALSE(schema::of<Fire>() == schema::Schema(finer, alignof(Fire)));
}

}  // namespace
}  // namespace arena
