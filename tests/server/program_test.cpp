// The real `recess-server`, on loopback and in real time.

#include <csignal>
#include <filesystem>

#include <replay/file_store.hpp>

#include "core/files.hpp"
#include "match/rerun.hpp"
#include "net/time.hpp"
#include "tests/app/harness.hpp"
#include "tests/net/support.hpp"

namespace recess::server {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class ServerProgram : public testing::Test {
protected:
    ServerProgram() {
        write_file(folder.path() / "c.toml",
                   "bind = '127.0.0.1'\nport = 0\ndiscoverable = false\nname = 'From the file'");
    }

    app::Ended run(const std::string& arguments, const std::string& typed = "") {
        write_file(folder.path() / "typed", typed);
        return app::run_command(folder, "recess-server --config c.toml " + arguments + " <typed");
    }

    app::Scratch folder;
};

TEST_F(ServerProgram, AnswersItsConsoleAndOptionsOverrideItsConfig) {
    const app::Ended ended = run("hoops --name Typed --rooms 2", "status\nnonsense\nquit");
    EXPECT_EQ(ended.code, 0);
    EXPECT_THAT(ended.out, AllOf(HasSubstr("room 1: lobby"), HasSubstr("no command 'nonsense'")));
    EXPECT_THAT(ended.err, AllOf(HasSubstr("\"Typed\" listens"), HasSubstr("join at 127.0.0.1:")));
    EXPECT_EQ(run("hoops --json", "status\nquit\n").out, "");
}

TEST_F(ServerProgram, SaysWhyItCannotStart) {
    const net::Socket taken(net::Address::loopback(0));
    const std::string port = std::to_string(taken.address().port);
    for (const auto& [arguments, cause] :
         {std::pair<std::string, std::string>("hoops --port " + port, port + " is already in use"),
          {"chess", "no game called \"chess\""},
          {"hoops --team-size 1 --min-players 3", "only 2 seats"},
          {"hoops --rooms 0", "--rooms is '0'"},
          {"hoops --record c.toml/replays", "c.toml/replays"}}) {
        const app::Ended ended = run(arguments, "quit");
        EXPECT_EQ(ended.code, 1) << arguments;
        EXPECT_THAT(ended.err, HasSubstr(cause));
    }
    EXPECT_EQ(run("").code, 2);
    EXPECT_EQ(run("hoops --colour red").code, 2);
}

TEST_F(ServerProgram, OutlivesItsInputAndOnSigtermTellsPlayersAndClosesItsRecording) {
    app::Process server(
        folder, "sh -c 'exec recess-server hoops --config c.toml --record replays --json </dev/null 2>log'");
    ASSERT_TRUE(app::eventually([&] { return folder.read("log").find("invite: ") != std::string::npos; }));
    const std::string log = folder.read("log");
    net::Client client(catalog::games(), net::Identity::generate(),
                       net::find_destination(log.substr(log.find("invite: "))), {});
    net::BotPlayer bot(client, Skill::pro);
    const auto play_until = [&](const auto& condition) {
        return app::eventually([&] { return bot.update(net::now_s()), condition(); });
    };
    ASSERT_TRUE(play_until([&] { return bot.match() != nullptr && bot.match()->confirmed_tick() > 60; }));

    server.signal(SIGTERM);
    const app::Ended ended = server.wait();
    EXPECT_EQ(ended.code, 0);
    EXPECT_EQ(ended.out, "");
    ASSERT_TRUE(play_until([&] { return client.ending().has_value(); }));
    EXPECT_EQ(client.ending()->reason, net::Reason::host_closed);

    const replay::FileStore file(std::filesystem::directory_iterator(folder.path() / "replays")->path());
    EXPECT_TRUE(file.info()->complete);
    EXPECT_TRUE(match::rerun(catalog::game("hoops"), file).from_start);
}

}  // namespace
}  // namespace recess::server
