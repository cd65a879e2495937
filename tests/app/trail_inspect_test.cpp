#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "core/files.hpp"
#include "tests/app/harness.hpp"

namespace recess::app {
namespace {

nlohmann::json inspected(const Scratch& home, const std::string& arguments) {
    return nlohmann::json::parse(run_command(home, "recess trail inspect --json " + arguments).out);
}

TEST(TrailInspect, ReportsTheWalkAndALevelThatFollowsTheSeed) {
    const Scratch home;
    write_file(home.path() / "walk.txt",
               "lat;lon;lux\n45;7;5000\n45,001;7;5000\nlost;;\n45,001;7,001;5000\n");
    const nlohmann::json walk = inspected(home, "walk.txt --seed 3");
    EXPECT_EQ(walk["points"], 3);
    EXPECT_NEAR(walk["length_m"].get<double>(), 189.98, 0.01);
    EXPECT_EQ(walk["first"].dump(), "[45.0,7.0]");
    EXPECT_EQ(walk["sensors"].dump(), R"(["light"])");
    EXPECT_THAT(walk["warnings"].dump(), testing::HasSubstr("skipped 1 record"));
    EXPECT_EQ(walk["level"]["platforms"], 3);
    EXPECT_GT(walk["level"]["enemies"], 0);
    EXPECT_EQ(inspected(home, "walk.txt --seed 3"), walk);
    EXPECT_NE(inspected(home, "walk.txt --seed 4")["level"]["hash"], walk["level"]["hash"]);
}

TEST(TrailInspect, ALocalPathHasNoFirstPlaceAndOnePointIsRefused) {
    const Scratch home;
    write_file(home.path() / "line.json", R"({"GPS":[0,0,0,20,0,0],"Light":[0,0],"Proximity":[5,5]})");
    const nlohmann::json line = inspected(home, "line.json");
    EXPECT_TRUE(line["first"].is_null());
    EXPECT_EQ(line["level"]["holes"], 0);
    EXPECT_EQ(line["level"]["enemies"], 0);

    write_file(home.path() / "dot.json", R"({"GPS":[0,0,0]})");
    const Ended refused = run_command(home, "recess trail inspect dot.json");
    EXPECT_EQ(refused.code, 1);
    EXPECT_THAT(refused.err, testing::HasSubstr("dot.json: has only one point"));
}

}  // namespace
}  // namespace recess::app
