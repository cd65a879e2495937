#include <csignal>
#include <set>

#include "hub/servers/server_table.hpp"
#include "hub_api/servers/finding.hpp"
#include "hub_api/servers/registration.hpp"
#include "net/time.hpp"
#include "tests/hub/test_hub.hpp"
#include "tests/support/network.hpp"

namespace recess::hub {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// A host on a hub's list. Its clock runs ten times as fast as the wall's.
class ListedHost {
public:
    ListedHost(const std::string& url, const std::string& name,
               const net::Identity& key = net::Identity::generate())
        : identity(key), host(identity, options_for(name)) {
        registration.emplace(hub_api::Url::parse(url), identity, "eu");
    }

    bool run_until(const std::function<bool()>& condition) {
        return app::eventually([&] {
            now_s += 0.1;
            host.update(now_s);
            registration->update(host, now_s);
            return condition();
        });
    }
    bool run_until_listed() {
        return run_until([&] { return registration->status().listed && registration->status().reachable; });
    }

    net::Identity identity;
    net::Host host;
    std::optional<hub_api::Registration> registration;
    double now_s = 0;

private:
    static net::HostOptions options_for(const std::string& name) {
        net::HostOptions options = test::hoops_host("1");
        options.name = name;
        return options;
    }
};

std::vector<std::string> servers_named(TestHub& hub, const hub_api::ServerQuery& query = {}) {
    std::vector<std::string> names;
    for (const auto& server : hub.client()->ask(hub_api::get_servers, query).servers)
        names.push_back(server.name);
    return names;
}

hub_api::ListedServer made_up_server(int number) {
    return {{.name = fmt::format("s{:04}", number),
             .game = number % 2 == 0 ? "hoops" : "duel",
             .address = fmt::format("127.0.0.1:{}", 1 + number),
             .players = number % 7,
             .seats = 6,
             .region = number % 3 == 0 ? "eu" : "us",
             .rendezvous = ":1"},
            net::Identity::generate().key()};
}

TEST(HubServers, AServerIsListedAsItIsAndGoesAtOnceWhenItWithdraws) {
    TestHub hub;
    const std::string name = "'); DROP TABLE servers; \"<b>";
    ListedHost server(hub.url(), name);
    ASSERT_TRUE(server.run_until_listed());
    EXPECT_THAT(server.registration->status().message, HasSubstr("The port is reachable"));

    net::Client guest(catalog::games(), net::Identity::generate(), hub_api::find_on_hub(*hub.client(), name),
                      {});
    hub_api::ListedServer listed;
    ASSERT_TRUE(server.run_until([&] {
        guest.update(server.now_s);
        for (const auto& it : hub.client()->ask(hub_api::get_servers).servers) listed = it;
        return listed.players == 1 && listed.reachable;
    }));
    EXPECT_EQ(listed.name, name);
    EXPECT_EQ(listed.key, server.identity.key());
    EXPECT_EQ(listed.address, server.host.address().text());
    EXPECT_EQ(listed.game + " " + listed.mode + " " + listed.region, "hoops 3v3 eu");
    EXPECT_TRUE(listed_server(*hub.db(), net::key_text(listed.key), 0, hub.hub().now_ms()));

    server.registration->courier().send(hub_api::withdraw_server, {server.host.address().port}).get();
    EXPECT_THAT(servers_named(hub), IsEmpty());
}

TEST(HubServers, ASilentServerExpiresAndABannedOneIsHidden) {
    TestHub hub;
    const hub_api::ListedServer rogue = made_up_server(1);
    store_server(*hub.db(), made_up_server(0), 1, hub.hub().now_ms() + 600'000);
    store_server(*hub.db(), rogue, 1, hub.hub().now_ms() + 600'000);
    EXPECT_THAT(servers_named(hub), ElementsAre("s0001", "s0000"));
    set_standing(*hub.db(), rogue.key, Standing::banned);
    EXPECT_THAT(servers_named(hub), ElementsAre("s0000"));

    hub.skip_ms(645'000);
    EXPECT_THAT(servers_named(hub), IsEmpty());
    hub.hub().chores().run("forget silent servers");
    EXPECT_EQ(hub.db()->number("SELECT COUNT(*) FROM servers"), 0);
}

TEST(HubServers, AVoucherIsGoodOnAnyCopyButOnlyForWhatWasSeen) {
    TestHub first;
    TestHub second([&](Settings& settings) { settings.database = first.hub().settings().database; });
    ListedHost server(first.url(), "Shed");
    ASSERT_TRUE(server.run_until_listed());
    server.registration->courier().send(hub_api::withdraw_server, {server.host.address().port}).get();

    const net::Sighting seen = server.host.sighting().value();
    const hub_api::Heartbeat honest{1,
                                    {.name = "Shed",
                                     .game = "hoops",
                                     .address = seen.address.text(),
                                     .reachable = seen.reachable.value(),
                                     .rendezvous = first.client()->ask(hub_api::get_rendezvous).address},
                                    {seen.voucher.begin(), seen.voucher.end()}};
    const auto outcome = [&](const hub_api::Heartbeat& beat, const net::Identity& signer) {
        return refusal_of([&] { second.client(signer)->ask(hub_api::send_heartbeat, beat); });
    };
    std::vector edits(4, honest);
    edits[0].server.address = "127.0.0.1:1";
    edits[1].server.reachable = !honest.server.reachable;
    edits[2].server.rendezvous = ":1";
    edits[3].voucher.clear();
    for (const hub_api::Heartbeat& edited : edits)
        EXPECT_THAT(outcome(edited, server.identity), HasSubstr("422"));
    EXPECT_THAT(outcome(honest, net::Identity::generate()),
                HasSubstr("422 this key has answered no challenge"));
    EXPECT_THAT(servers_named(first), IsEmpty());

    EXPECT_EQ(outcome(honest, server.identity), "no refusal");
    EXPECT_THAT(servers_named(first), ElementsAre("Shed"));
    second.skip_ms(61'000);
    EXPECT_THAT(outcome(honest, server.identity), HasSubstr("422"));
}

TEST(HubServers, AServerRegistersAgainWithAHubThatHasForgottenAll) {
    std::optional<TestHub> doomed(std::in_place);
    const net::Address place = doomed->hub().settings().http.listen;
    ListedHost server(doomed->url(), "Shed");
    ASSERT_TRUE(server.run_until_listed());

    doomed.reset();
    ASSERT_TRUE(server.run_until([&] { return server.registration->status().troubled; }));
    TestHub fresh([&](Settings& settings) { settings.http.listen = place; });
    EXPECT_TRUE(server.run_until([&] { return !servers_named(fresh).empty(); }));
}

TEST(HubServers, OneAddressListsOnlySoManyUnlessItIsTrusted) {
    TestHub hub;
    for (int number = 0; number < 64; ++number)
        store_server(*hub.db(), made_up_server(number), 1, hub.hub().now_ms() + 600'000);
    ListedHost server(hub.url(), "One more");
    ASSERT_TRUE(server.run_until(
        [&] { return server.registration->status().message.find("at most 64") != std::string::npos; }));
    set_standing(*hub.db(), server.identity.key(), Standing::trusted);
    EXPECT_TRUE(server.run_until_listed());
}

TEST(HubServers, PagesAndFiltersCoverTheListOnce) {
    TestHub hub;
    const Store::Lease db = hub.db();
    db->transact([&] {
        for (int number = 0; number < 630; ++number)
            store_server(*db, made_up_server(number), 1, hub.hub().now_ms() + 600'000);
    });
    const auto client = hub.client();
    const hub_api::ServerPage first = client->ask(hub_api::get_servers, {.limit = 500});
    std::set<std::string> names;
    for (const auto& server : first.servers) names.insert(server.name);
    for (const std::string& name : servers_named(hub, {.offset = 500, .limit = 500})) names.insert(name);
    EXPECT_EQ(first.total, 630);
    EXPECT_EQ(names.size(), 630U);
    EXPECT_EQ(first.servers.front().players, 6);

    EXPECT_EQ(client->ask(hub_api::get_servers, {.game = "hoops", .region = "eu", .free = true}).total,
              630 / 6 * 6 / 7);
    const hub_api::ListedServer& one = first.servers.at(123);
    for (const std::string& find : {one.name, one.address, net::key_text(one.key),
                                    hub_api::fingerprint_text(net::fingerprint(one.key))})
        EXPECT_THAT(servers_named(hub, {.find = find}), ElementsAre(one.name));
    EXPECT_EQ(hub.get("/v1/servers?limit=501").status, 400);
    EXPECT_THAT(test::error_of([&] { hub_api::find_on_hub(*client, "Nobody"); }),
                HasSubstr("no server called \"Nobody\""));
}

TEST(HubServers, ASurveyPingsAnOpenServerItselfAndAClosedOneByWayOfTheHub) {
    TestHub hub;
    ListedHost open(hub.url(), "Open");
    ASSERT_TRUE(open.run_until([&] {
        const auto servers = hub.client()->ask(hub_api::get_servers).servers;
        return !servers.empty() && servers[0].reachable;
    }));
    hub_api::ListedServer closed = made_up_server(6);
    closed.rendezvous = hub.client()->ask(hub_api::get_rendezvous).address;
    closed.rendezvous_ping_ms = 80;
    store_server(*hub.db(), closed, 1, hub.hub().now_ms() + 600'000);

    std::vector<net::FoundServer> found;
    EXPECT_TRUE(app::eventually([&] {
        auto survey = std::async([&] { return hub_api::survey(*hub.client(), [](auto) { return true; }); });
        open.run_until([&] { return hub_api::has_come(survey); });
        found = survey.get();
        return found.size() == 2 && found[0].ping_path == net::PingPath::through_hub &&
               found[1].ping_path == net::PingPath::direct;
    }));
    EXPECT_GT(found.at(0).ping_s, 0.08);
    EXPECT_EQ(found.at(1).address, open.host.address());
}

TEST(HubServers, TheProgramRegistersAndWithdrawsOnASignal) {
    TestHub hub;
    const app::Scratch home;
    const std::string command = "recess-server duel --bind 127.0.0.1 --port 0 --name Dojo --hub " + hub.url();
    const app::Ended refused = app::run_command(home, command + " --region 'Far away'");
    EXPECT_EQ(refused.code, 1);
    EXPECT_THAT(refused.err, HasSubstr("the region is 'Far away'"));

    app::Process server(home, command + " --region eu");
    ASSERT_TRUE(app::eventually(
        [&] { return !server.running() || server.err().find("is reachable") != std::string::npos; }));
    EXPECT_THAT(servers_named(hub, {.game = "duel", .region = "eu"}), ElementsAre("Dojo"));
    server.signal(SIGTERM);
    EXPECT_EQ(server.wait().code, 0);
    EXPECT_TRUE(app::eventually([&] { return hub.db()->number("SELECT COUNT(*) FROM servers") == 0; }));
}

}  // namespace
}  // namespace recess::hub
