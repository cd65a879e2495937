#include "core/toml.hpp"

#include <gmock/gmock.h>

#include "core/roster.hpp"
#include "tests/support/scratch.hpp"

namespace recess {
namespace {

using testing::ElementsAre;
using testing::EndsWith;

struct Sample {
    float speed = 1;
    int lives = 3;
    bool loud = false;
    Skill skill = Skill::pro;
    schema::Text<8> name;
    std::array<float, 2> size{};
};

void describe(schema::Table<Sample>& table) {
    table.add("speed", &Sample::speed, {.min = 0.1, .max = 9.9});
    table.add("lives", &Sample::lives, {.min = 1, .max = 5});
    table.add("loud", &Sample::loud);
    table.add("skill", &Sample::skill);
    table.add("name", &Sample::name);
    table.add("size", &Sample::size, {.min = 0, .max = 1});
}

struct Toml : testing::Test {
    std::vector<std::string> read(const std::string& text,
                                  TomlFile::Keys keys = TomlFile::Keys::any_optional) {
        return TomlFile(scratch.write("a.toml", text), 2).read(schema::of<Sample>(), &sample, keys);
    }

    test::Scratch scratch;
    Sample sample;
};

TEST_F(Toml, ReadsEachKindFromAFileSavedOnWindows) {
    EXPECT_THAT(
        read("\xEF\xBB\xBFversion = 2\r\nspeed = 2\r\nlives = 4.0\r\nloud = true\r\nskill = 'legend'\r\n"
             "name = \"Zo\xEB\"\r\nsize = [0.25, 1]"),
        testing::IsEmpty());
    EXPECT_EQ(schema::of<Sample>().json(&sample),
              R"({"speed":2,"lives":4,"loud":true,"skill":"legend","name":"Zoë","size":[0.25,1]})");
}

TEST_F(Toml, TheEndsOfARangeAreInIt) {
    EXPECT_THAT(read("speed = 0.1"), testing::IsEmpty());
    EXPECT_THAT(read("speed = 9.9"), testing::IsEmpty());
}

TEST_F(Toml, EachBadKeyIsNamedWithItsLineAndTheRestApply) {
    EXPECT_THAT(
        read("lives = 2.5\nloud = true\nname = 'far too long'\nsize = [1]\nskill = 'ace'\nsped = 2\nspeed = "
             "nan"),
        ElementsAre(
            EndsWith("a.toml:1: lives is 2.5, but must be a whole number from 1 to 5"),
            EndsWith("a.toml:3: name is \"far too long\", but must be text in quotes, of at most 8 bytes"),
            EndsWith("a.toml:4: size is a list of 1, but must be a list of 2, in [brackets]"),
            EndsWith("a.toml:5: skill is \"ace\", but must be \"rookie\" or \"pro\" or \"legend\""),
            EndsWith("a.toml:6: sped is not a known key; did you mean speed?"),
            EndsWith("a.toml:7: speed is nan, but must be a number from 0.1 to 9.9")));
    EXPECT_TRUE(sample.loud);
    EXPECT_EQ(sample.speed, 1);
}

TEST_F(Toml, MissingKeysMatterOnlyWhenRequired) {
    EXPECT_THAT(read(""), testing::IsEmpty());
    EXPECT_THAT(read("", TomlFile::Keys::all_required),
                testing::Contains(EndsWith("lives is missing; add it")));
}

TEST_F(Toml, WhatCannotBeReadAtAllIsRefused) {
    using testing::HasSubstr;
    EXPECT_THAT(test::error_of([&] { read("\n\nspeed = 1,5"); }), HasSubstr("a.toml:3: is not valid TOML"));
    EXPECT_THAT(test::error_of([&] { read("speed = 1,5"); }), HasSubstr("A decimal takes a point"));
    EXPECT_THAT(test::error_of([&] { read("speed = high"); }), HasSubstr("in \"quotes\""));
    EXPECT_THAT(test::error_of([&] { read("version = 3"); }), HasSubstr("a.toml:1: is version 3"));
    EXPECT_THAT(test::error_of([&] { read("a = " + std::string(5000, '[')); }), HasSubstr("depth"));
    std::string deep;
    for (int i = 0; i < 20000; ++i) deep += "a.";
    EXPECT_THAT(test::error_of([&] { read(deep + "a = 1"); }), HasSubstr("limit of 64 dots"));
}

}  // namespace
}  // namespace recess
