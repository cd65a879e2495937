// `recess join --bot` and `recess servers` against the real `recess-server`, on an island.

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "tests/app/harness.hpp"
#include "tests/support/island.hpp"

namespace recess::app {
namespace {

class HeadlessOnline : public testing::Test {
protected:
    void SetUp() override {
        if (!island) GTEST_SKIP() << test::Island::why_not;
    }

    test::Island island;
    Scratch folder;
};

TEST_F(HeadlessOnline, TwoBotsEndWithTheServersScoreAndHash) {
    Process server(folder,
                   "recess-server hoops --seed 3 --team-size 1 --minutes 0.1 --min-players 2 --matches 1 "
                   "--json </dev/null");
    ASSERT_TRUE(eventually([&] { return !run_command(folder, "recess servers").out.empty(); }));
    Process first(folder, "recess join 127.0.0.1 --bot --json --record first.replay");
    const Ended second = run_command(folder, "recess join localhost:27250 --bot --json");
    ASSERT_EQ(second.code, 0) << second.err;
    const Ended hosted = server.wait();
    ASSERT_EQ(hosted.code, 0) << hosted.err;

    const nlohmann::json truth = nlohmann::json::parse(hosted.out);
    for (const Ended& bot : {first.wait(), second}) {
        const nlohmann::json result = nlohmann::json::parse(bot.out);
        EXPECT_EQ(result.at("hash"), truth.at("hash"));
        EXPECT_EQ(result.at("score"), truth.at("score"));
        EXPECT_GE(result.at("rtt_ms"), 0);
        EXPECT_LE(result.at("late_inputs"), 1);
        EXPECT_LE(result.at("correction_m").at("p50"), result.at("correction_m").at("p99"));
    }
    const Ended verified = run_command(folder, "recess replay verify first.replay --json");
    EXPECT_EQ(nlohmann::json::parse(verified.out).at("hash"), truth.at("hash"));
}

TEST_F(HeadlessOnline, AServerIsListedAndEachRefusalIsExplained) {
    const Process server(folder,
                         "recess-server hoops --name 'The \"Cage\"' --password swish --port 4000 </dev/null");
    std::string listed;
    ASSERT_TRUE(
        eventually([&] { return !(listed = run_command(folder, "recess servers --json").out).empty(); }));
    const nlohmann::json found = nlohmann::json::parse(listed);
    EXPECT_EQ(found.at("name"), "The \"Cage\"");
    EXPECT_EQ(found.at("address"), "127.0.0.1:4000");
    EXPECT_EQ(found.at("players"), 0);
    EXPECT_EQ(found.at("password"), true);

    for (const auto& [arguments, cause] :
         {std::pair("127.0.0.1:4000", "needs a password"),
          {"127.0.0.1:4000 --password brick", "127.0.0.1:4000: The password is wrong"},
          {"nowhere.invalid", "cannot find a host called \"nowhere.invalid\""},
          {"127.0.0.1:port", "from 1 to 65535"}}) {
        const Ended ended = run_command(folder, std::string("recess join --bot --json ") + arguments);
        EXPECT_EQ(ended.code, 1) << arguments;
        EXPECT_EQ(ended.out, "");
        EXPECT_THAT(ended.err, testing::HasSubstr(cause));
    }
}

}  // namespace
}  // namespace recess::app
