#include <csignal>
#include <fstream>

#include "tests/app/harness.hpp"
#include "tests/hub/test_hub.hpp"

namespace recess::hub {
namespace {

using testing::HasSubstr;

TEST(Program, StartsWithNoSetUpAndStopsCleanly) {
    const app::Scratch home;
    app::Process program(home, "recess-hub --listen 127.0.0.1:0");
    const std::string url = url_of(program);
    EXPECT_EQ(raw_request(url, "GET", "/healthz").status, 200);
    EXPECT_EQ(std::filesystem::status(home.path() / "hub.sqlite").permissions(),
              std::filesystem::perms(0600));

    const app::Ended second = app::run_command(home, "recess-hub --listen " + url.substr(7));
    EXPECT_EQ(second.code, 1);
    EXPECT_THAT(second.err, HasSubstr("cannot listen on 127.0.0.1"));

    program.signal(SIGTERM);
    EXPECT_EQ(program.wait().code, 0);
}

TEST(Program, SpeaksTls) {
    const app::Scratch home;
    ASSERT_EQ(
        app::run_command(home,
                         "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=hub "
                         "-addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out cert.pem")
            .code,
        0);
    app::Process program(home, "recess-hub --listen 127.0.0.1:0 --tls-cert cert.pem --tls-key key.pem");
    const std::string url = url_of(program);
    EXPECT_THAT(app::run_command(home, "curl -s --noproxy '*' --cacert cert.pem " + url + "/healthz").out,
                HasSubstr("ok"));
    EXPECT_THAT(refusal_of([&] { hub_api::Client(hub_api::Url::parse(url)).hub(); }),
                HasSubstr("its certificate is not trusted"));
    EXPECT_THAT(refusal_of([&] { hub_api::Client(hub_api::Url::parse("http" + url.substr(5))).hub(); }),
                HasSubstr("try https://"));
}

TEST(Program, NamesWhatIsWrongAndLeavesAStrangersFileAlone) {
    const app::Scratch home;
    const std::string letter = "This is not a database, but it is somebody's letter.\n";
    std::ofstream(home.path() / "letter.txt") << letter;
    const std::map<std::string, std::string> cases{
        {"--listen 27260", "takes HOST:PORT"},
        {"--listen 127.0.0.1:0 --db letter.txt", "letter.txt is damaged"},
        {"--listen 127.0.0.1:0 --db mysql://a:secret@b/c", "not mysql://..."},
        {"--listen 127.0.0.1:0 --db 'postgres://a:secret@/b?host=/nonexistent'",
         "PostgreSQL: connection to server"},
        {"--listen 127.0.0.1:0 --tls-cert letter.txt", "go together"},
        {"ban " + std::string(64, 'a') + " --db typo.sqlite", "there is no hub's database at"},
    };
    for (const auto& [arguments, cause] : cases) {
        const app::Ended ended = app::run_command(home, "recess-hub " + arguments);
        EXPECT_EQ(ended.code, 1) << arguments;
        EXPECT_THAT(ended.err, HasSubstr(cause));
        EXPECT_THAT(ended.err, testing::Not(HasSubstr("secret")));
    }
    EXPECT_EQ(home.read("letter.txt"), letter);
}

TEST(HubOperator, BansAndTrustsKeysWhileTheHubRuns) {
    TestHub hub;
    const app::Scratch home;
    const net::PublicKey key = net::Identity::generate().key();
    const auto run = [&](const std::string& command) {
        return app::run_command(
            home, fmt::format("recess-hub {} --db '{}'", command, hub.hub().settings().database));
    };
    EXPECT_THAT(run("ban 12").err, HasSubstr("64 hexadecimal digits"));
    remember_name(*hub.db(), key, "Rude Boy");
    EXPECT_EQ(run("find rude").out, net::key_text(key) + "  Rude Boy\n");
    EXPECT_THAT(run("find %").err, HasSubstr("no player's name has '%'"));
    EXPECT_EQ(run("trust " + net::key_text(key)).code, 0);
    EXPECT_EQ(standing_of(*hub.db(), key), Standing::trusted);
    EXPECT_THAT(run("unban " + net::key_text(key)).err, HasSubstr("is not banned"));
    EXPECT_EQ(run("ban " + net::key_text(key)).code, 0);
    EXPECT_THAT(run("keys").out, HasSubstr(net::key_text(key) + "  banned"));
    EXPECT_EQ(run("unban " + net::key_text(key)).code, 0);
    EXPECT_EQ(standing_of(*hub.db(), key), Standing::ordinary);
}

}  // namespace
}  // namespace recess::hub
