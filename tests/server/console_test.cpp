#include "server/console.hpp"

#include "server/plan.hpp"
#include "tests/net/support.hpp"

namespace recess::server {
namespace {

using test::error_of;
using testing::AllOf;
using testing::HasSubstr;

class ConsoleTest : public testing::Test {
protected:
    std::string type(std::string_view line) {
        std::string reply = console.run(line);
        network.run(0.2);
        return reply;
    }

    test::Scratch folder;
    test::Network network{test::hoops_host("1")};
    Console console{*network.host, folder / "server.toml"};
    test::Visitor& ada = network.arrive({.options = {.name = "Ada L"}});
};

TEST_F(ConsoleTest, ShowsWhoIsHereAndRunsTheMatch) {
    EXPECT_THAT(type("players"), AllOf(HasSubstr("1  Ada L"), HasSubstr(ada.relay.outside().text())));
    EXPECT_THAT(type("  status \r"), HasSubstr("room 0: lobby, hoops 3v3 on Park, 1 of 6 playing"));
    type("start");
    EXPECT_TRUE(ada.is_playing());
    type("say Back in   five");
    EXPECT_EQ(ada.client.take_chat().back().text.view(), "Back in   five");
    type("play hoops --team-size 2");
    EXPECT_TRUE(ada.is_playing());
    type("stop 0");
    EXPECT_EQ(ada.client.lobby()->phase, net::Phase::lobby);
    EXPECT_EQ(ada.client.lobby()->bill.mode.view(), "2v2");
}

TEST_F(ConsoleTest, KicksBansAndForgives) {
    type("kick Ada L");
    EXPECT_EQ(ada.ending(), net::Reason::kicked);
    network.arrive(ada.plan);
    type("ban 2");
    EXPECT_EQ(network.arrive(ada.plan).ending(), net::Reason::banned);
    EXPECT_THAT(type("bans"), HasSubstr(net::key_text(ada.plan.identity.key())));
    EXPECT_EQ(type("unban 1"), "Ada L may join again.\n");
    EXPECT_TRUE(network.arrive(ada.plan).is_in());
}

TEST_F(ConsoleTest, AMistakeIsExplainedAndChangesNothing) {
    folder.write("server.toml", "rotation = [\n'hoops --team-size 1',\n'chess']");
    for (const auto& [line, reply] : {std::pair("dance\x1b[2J", "no command 'dance?[2J'"),
                                      {"kick", "Usage: kick PLAYER"},
                                      {"quit now", "Usage: quit"},
                                      {"ban Ben", "no player called 'Ben'"},
                                      {"unban 1", "no ban '1'"},
                                      {"start 1", "from 0 to 0"},
                                      {"play hoops --team-size 9", "--team-size"},
                                      {"play hoops --colour red", "--colour"},
                                      {"reload", "server.toml:3: there is no game called \"chess\""}}) {
        EXPECT_THAT(type(line), HasSubstr(reply));
    }
    EXPECT_FALSE(console.quit);
    EXPECT_TRUE(ada.is_in());
    EXPECT_EQ(ada.client.lobby()->bill.mode.view(), "3v3");

    folder.write("server.toml", "rotation = ['hoops --team-size 1']");
    type("reload");
    EXPECT_EQ(ada.client.lobby()->bill.mode.view(), "1v1");
}

TEST(Plan, TheShippedConfigIsGood) {
    const net::HostOptions options = host_options(read_plan("deploy/service/server.toml"));
    EXPECT_EQ(options.rooms, 4);
    EXPECT_EQ(options.rotation.at(1).options.named.at("map"), "rooftop");
}

TEST(Plan, ABadConfigIsNamedByLine) {
    const test::Scratch folder;
    for (const auto& [text, cause] :
         {std::pair("\nprot = 1", "c.toml:2: prot is not a known key; did you mean port?"),
          {"port = 70000", "c.toml:1: port is 70000"},
          {"name = 'unclosed", "c.toml:1: is not valid TOML"},
          {"version = 2", "update Recess"},
          {"rotation = ['hoops --map nowhere']", "c.toml:1: "},
          {"bind = 'example.org:80'", "takes an address of this machine"}}) {
        const std::string file = folder.write("c.toml", text);
        EXPECT_THAT(error_of([&] { host_options(read_plan(file)); }), HasSubstr(cause));
    }
}

}  // namespace
}  // namespace recess::server
