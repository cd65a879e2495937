#include <csignal>
#include <fstream>
#include <list>
#include <set>
#include <thread>

#include "catalog/catalog.hpp"
#include "hub_api/queue/queued_bot.hpp"
#include "net/time.hpp"
#include "tests/hub/test_hub.hpp"

namespace recess::hub {
namespace {

using hub_api::Fate;
using hub_api::QueuedBot;

/// Real hubs and servers, and bots that come to them through the real client.
class HubEndToEnd : public testing::Test {
protected:
    struct Program {
        app::Scratch home;
        std::string command;
        std::optional<app::Process> process;

        void start() { process.emplace(home, command); }
        void kill() {
            process->signal(SIGKILL);
            process->wait();
        }
    };

    /// Returns its URL, which it keeps if it is started again.
    std::string add_hub() {
        Program& hub = hubs_.emplace_back();
        std::ofstream(hub.home.path() / "short.toml") << R"(playlists = [
            {name = "pairs", game = "orbit", mode = "2v2", options = ["mode=teams", "ships=4", "minutes=0.05"]},
            {name = "singles", game = "hoops", mode = "1v1", options = ["team-size=1", "minutes=0.05"]}])";
        const std::string command = fmt::format(
            "recess-hub --rate 0 --threads 4 --playlists short.toml --db '{}' --listen ", database_.place());
        hub.process.emplace(hub.home, command + "127.0.0.1:0");
        std::string url = url_of(*hub.process);
        hub.command = command + url.substr(url.rfind('/') + 1);
        return url;
    }

    Program& add_server(const std::string& hub, const std::string& game, int rooms) {
        Program& server = servers_.emplace_back();
        const net::Identity identity = net::Identity::load_or_create(server.home.path() / "server.key");
        set_standing(*store_.lease(), identity.key(), Standing::trusted);
        server.command =
            fmt::format("recess-server {} --bind 127.0.0.1 --port 0 --rooms {} --hub {}", game, rooms, hub);
        server.start();
        return server;
    }

    void add_bots(int count, const std::string& hub, const std::string& playlist, const std::string& game) {
        for (int added = 0; added < count; ++added) {
            bots_.emplace_back(hub_api::Url::parse(hub), net::Identity::generate(),
                               fmt::format("Bot {}", bots_.size()),
                               hub_api::Search{playlist, catalog::game(game).info().version, true});
        }
    }

    /// The patience is for a loaded machine under sanitizers.
    bool run_until(const std::function<bool()>& condition) {
        for (const double end_s = net::now_s() + 240; !condition();) {
            if (net::now_s() > end_s) return false;
            for (QueuedBot& bot : bots_) bot.update(net::now_s());
            std::this_thread::sleep_for(std::chrono::milliseconds(15));
        }
        return true;
    }

    template <class Test>
    bool run_until_all(Test test) {
        return run_until([&] { return std::ranges::all_of(bots_, test); });
    }

    std::int64_t number(std::string_view sql) { return store_.lease()->number(sql); }

    void expect_each_rated_once() {
        std::set<std::pair<std::int64_t, int>> seats;
        for (const QueuedBot& bot : bots_) {
            const hub_api::Verdict verdict = bot.news().verdict.value();
            EXPECT_EQ(verdict.points_before, 1000);
            if (verdict.fate == Fate::beaten) {
                EXPECT_LT(verdict.points, 1000);
            } else {
                EXPECT_GT(verdict.points, 1000);  // A draw, too, makes a rating surer.
            }
            EXPECT_EQ(verdict.fate == Fate::drew, !bot.outcome().value().winner);
            seats.emplace(bot.admission()->ticket.match, bot.admission()->ticket.seat);
        }
        EXPECT_EQ(seats.size(), bots_.size());
        EXPECT_EQ(number("SELECT COUNT(*) FROM seats"), bots_.size());
        EXPECT_EQ(number("SELECT COUNT(*) FROM ratings WHERE matches = 1"), bots_.size());
    }

    TestDatabase database_;
    Store store_{database_.place()};
    std::list<Program> hubs_;
    std::list<Program> servers_;
    std::list<QueuedBot> bots_;
};

TEST_F(HubEndToEnd, TwelveBotsQueuePlayOnTwoServersAndSeeTheirRatingsMove) {
    const std::string hub = add_hub();
    add_server(hub, "orbit", 2);
    add_server(hub, "hoops", 2);
    add_bots(8, hub, "pairs", "orbit");
    add_bots(4, hub, "singles", "hoops");
    ASSERT_TRUE(run_until_all(&QueuedBot::is_done));
    expect_each_rated_once();
    EXPECT_EQ(number("SELECT COUNT(DISTINCT server) FROM matches"), 2);
    hub_api::Client reader(hub_api::Url::parse(hub));
    EXPECT_THAT(reader.ask(hub_api::get_ladder, {"pairs"}).entries, testing::SizeIs(8));
}

TEST_F(HubEndToEnd, AMatchOutlivesTheHubAndItsResultOutlivesTheServer) {
    const std::string hub = add_hub();
    Program& server = add_server(hub, "orbit", 1);
    add_bots(4, hub, "pairs", "orbit");
    ASSERT_TRUE(run_until_all(&QueuedBot::is_at_server));
    hubs_.front().kill();
    ASSERT_TRUE(run_until_all([](const QueuedBot& bot) { return bot.outcome().has_value(); }));
    server.kill();
    EXPECT_EQ(number("SELECT COUNT(*) FROM ratings"), 0);

    hubs_.front().start();
    server.start();
    ASSERT_TRUE(run_until([&] { return std::filesystem::is_empty(server.home.path() / "results"); }));
    ASSERT_TRUE(
        run_until_all([](const QueuedBot& bot) { return bot.is_done() && bot.news().verdict->points; }));
    expect_each_rated_once();
}

TEST_F(HubEndToEnd, OfTwoHubsOneIsKilledAndNobodyIsMatchedTwiceNorAResultLost) {
    if (!TestDatabase::is_postgres()) GTEST_SKIP() << TestDatabase::why_not_postgres;
    const std::array hubs{add_hub(), add_hub()};
    const Program& server = add_server(hubs[0], "orbit", 1);
    add_server(hubs[1], "orbit", 1);
    ASSERT_TRUE(run_until([&] { return number("SELECT COUNT(*) FROM offers") == 2; }));
    for (const std::string& hub : hubs) add_bots(6, hub, "pairs", "orbit");
    // There are three matches for two rooms, so one is still to be made or played.
    ASSERT_TRUE(
        run_until([&] { return server.process->err().find("the hub has the result") != std::string::npos; }));
    hubs_.front().kill();
    EXPECT_GE(number("SELECT COUNT(*) FROM ratings"), 4);

    const double back_s = net::now_s() + 2;
    run_until([&] { return net::now_s() > back_s; });
    hubs_.front().start();  // As a load balancer would send its callers to a copy that answers.
    ASSERT_TRUE(run_until_all(&QueuedBot::is_done));
    expect_each_rated_once();
}

}  // namespace
}  // namespace recess::hub
