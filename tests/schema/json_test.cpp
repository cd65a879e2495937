#include <gtest/gtest.h>

#include <cmath>

#include "tests/schema/arena.hpp"

namespace arena {
namespace {

TEST(Json, PrintsEveryKindOfFieldByName) {
    State state{.tick = 7, .phase = Phase::live, .random = UINT64_MAX, .banner = "go"};
    state.fighters[1] = {.position = {1.5F, 0, -2}, .lives = -1, .grounded = false};
    state.rockets.push_back({.id = 9});
    EXPECT_EQ(
        schema::of<State>().json(&state),
        R"({"tick":7,"phase":"live","random":18446744073709551615,"fighters":[)"
        R"({"position":[0,0,0],"velocity":[0,0,0],"yaw":0,"lives":3,"grounded":true,"respawns":0},)"
        R"({"position":[1.5,0,-2],"velocity":[0,0,0],"yaw":0,"lives":-1,"grounded":false,"respawns":0}],)"
        R"("rockets":[{"id":9,"position":[0,0,0],"fuel":1}],"banner":"go","gravity":9.81,"clock":0})");
}

TEST(Json, PrintsAnEventWithItsType) {
    const schema::Schema events = schema::of<Event>();
    const auto json = [&](const Event& event) { return events.json(&event); };
    EXPECT_EQ(json(Fire{.rocket = 3}), R"({"type":"fire","rocket":3,"power":0.5})");
    EXPECT_EQ(json(Whistle{}), R"({"type":"whistle"})");
    EXPECT_EQ(json(Fire{.power = NAN}), R"({"type":"fire","rocket":0,"power":null})");

    const std::variant<Taunt> only{Taunt{"hi"}};
    EXPECT_EQ(schema::of<std::variant<Taunt>>().json(&only), R"({"type":"taunt","words":"hi"})");
}

TEST(Json, StaysValidWhateverTheText) {
    std::string out;
    schema::write_json_string("a\"\\\n\x7F é \xFF \xC0\x80 \xED\xA0\x80 \xE2\x82", out);
    EXPECT_EQ(out, R"("a\"\\\u000a\u007f é \ufffd \ufffd\ufffd \ufffd\ufffd\ufffd \ufffd\ufffd")");
}

}  // namespace
}  // namespace arena
