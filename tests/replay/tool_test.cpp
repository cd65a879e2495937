#include <gmock/gmock.h>
#include <sys/wait.h>

#include <fstream>
#include <sstream>

#include "tests/replay/forge.hpp"
#include "tests/replay/support.hpp"

namespace arena {
namespace {

using testing::HasSubstr;

class Tool : public testing::Test {
protected:
    /// Runs it on a file of these bytes, and returns its exit status.
    int run(const std::string& options, const replay::Bytes& bytes) {
        EXPECT_TRUE(must(replay::FileStore(scratch / "in").create_bytes())->append(bytes));
        const auto quoted = [&](const char* name) { return " '" + (scratch / name).string() + "'"; };
        const std::string command = "'" REPLAY_JSON_PROGRAM "' " + options + quoted("in") + " >" +
                                    quoted("out") + " 2>" + quoted("err");
        const int status = std::system(command.c_str());
        return WEXITSTATUS(status);
    }

    std::string printed(const char* name) const {
        std::ostringstream text;
        text << std::ifstream(scratch / name).rdbuf();
        return text.str();
    }

    const Scratch scratch;
    replay::Bytes match = recorded(64).bytes;
};

TEST_F(Tool, PrintsAGameThatItDoesNotKnow) {
    const std::string info =
        R"({"game":"arena","tick_rate":16,"frames":64,"start":0,"end":3.9375,"complete":true,)"
        R"("tags":{"map":"pit","score":"2-1"},"markers":[{"name":"goal","time":2.4375,"weight":0.5,"subject":0}],)"
        R"("setup":{"seed":7,"friction":0.123,"walls":[[1,2,3],[-0.1,0,1e+09]]},)"
        R"("rosters":[{"tick":0,"roster":{"names":["Ada","Bo"]}},{"tick":50,"roster":{"names":["Ada","Cy"]}}]})"
        "\n";
    EXPECT_EQ(run("", match), 0);
    EXPECT_EQ(printed("out"), info + trace(0, 64));
    EXPECT_EQ(run("--info", match), 0);
    EXPECT_EQ(printed("out"), info);
}

TEST_F(Tool, WarnsOfACutAndFailsOnDamage) {
    match.pop_back();
    EXPECT_EQ(run("--frames", match), 0);
    EXPECT_THAT(printed("err"), HasSubstr("at 3.94 s: the recording was cut short"));

    const std::vector<forge::Record> records = forge::records(match);
    match[std::ranges::find(records, 'C', &forge::Record::kind)->end - 1] ^= std::byte{1};
    EXPECT_EQ(run("--frames", match), 1);
    EXPECT_THAT(printed("err"), HasSubstr("from 0.00 s to 1.81 s: frames are damaged"));
    EXPECT_EQ(printed("out"), trace(30, 34));

    EXPECT_EQ(run("", {}), 1);
    EXPECT_EQ(run("--what", match), 2);
}

}  // namespace
}  // namespace arena
