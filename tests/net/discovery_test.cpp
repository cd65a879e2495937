// All that broadcasts, or could reach past loopback, does so between two islands.

#include <fstream>

#include "net/discovery.hpp"
#include "tests/net/support.hpp"
#include "tests/support/island.hpp"

namespace recess::net {
namespace {

std::vector<FoundServer> browse(Network& network, ServerBrowser& browser, double seconds) {
    network.run_until([&] { return browser.update(network.now_s), false; }, seconds);
    return browser.servers();
}

/// By the kernel's count, on this thread's island.
int udp_datagrams_sent() {
    std::ifstream table("/proc/thread-self/net/snmp");
    std::string word;
    for (int rows = 0; rows < 2 && table >> word;) rows += word == "Udp:" ? 1 : 0;
    table >> word >> word >> word >> word;  // InDatagrams, NoPorts, InErrors, OutDatagrams.
    return std::stoi(word);
}

class TwoMachines : public testing::Test {
protected:
    void connect(const std::string& servers_address, const std::string& players_address) {
        if (!server || !player || !server.link(servers_address, player, players_address))
            GTEST_SKIP() << test::Island::why_not;
    }

    static HostOptions public_host() {
        HostOptions options = hoops_host("1");
        options.name = "Ada's game";
        options.bind = Address::any(default_port);
        options.discoverable = true;
        return options;
    }

    test::Island server;
    test::Island player;
};

class Lan : public TwoMachines {
    void SetUp() override { connect("10.7.0.1/24", "10.7.0.2/24"); }
};

class Internet : public TwoMachines {
    void SetUp() override { connect("203.0.113.1/24", "203.0.113.2/24"); }
};

TEST_F(Lan, ServersAppearByThemselvesCanBeJoinedAndDropOut) {
    HostOptions options = public_host();
    Network network(options);
    EXPECT_THAT(network.host->addresses(), testing::ElementsAre(Address::v4({10, 7, 0, 1}, default_port)));
    options.bind.port = 4000;
    options.password = "secret";
    Host second(network.identity, options);

    player.visit();
    ServerBrowser browser(ServerBrowser::Search::lan);
    const std::vector<FoundServer> found = browse(network, browser, 0.5);
    ASSERT_EQ(found.size(), 1U);
    EXPECT_EQ(found[0].address.text(), "10.7.0.1:27250");
    EXPECT_EQ(found[0].info.name.view(), "Ada's game");
    EXPECT_EQ(found[0].info.bill.mode.view(), "3v3");
    EXPECT_EQ(found[0].info.seats, 6);
    EXPECT_TRUE(found[0].lan);

    network.address = found[0].address;
    ASSERT_TRUE(network.arrive({.direct = true}).is_in());
    second.update(network.now_s);
    const std::vector<FoundServer> both = browse(network, browser, 1);
    ASSERT_EQ(both.size(), 2U);
    EXPECT_EQ(both[0].info.players, 1);
    EXPECT_TRUE(both[1].info.password);

    network.host.reset();
    EXPECT_TRUE(browse(network, browser, 5).empty());
}

TEST_F(Lan, AServerOnLoopbackSendsNothingElsewhere) {
    HostOptions options = public_host();
    options.bind = Address::loopback(default_port);
    Network network(options);
    Socket on_loopback(Address::loopback(0));
    player.visit();
    ServerBrowser neighbours(ServerBrowser::Search::lan);
    neighbours.watch(Address::v4({10, 7, 0, 1}, default_port));
    EXPECT_TRUE(browse(network, neighbours, 3).empty());
    on_loopback.send(Address::v4({10, 7, 0, 2}, default_port), Buffer(8));
    server.visit();
    EXPECT_EQ(udp_datagrams_sent(), 0);

    ServerBrowser own(ServerBrowser::Search::lan);
    EXPECT_EQ(browse(network, own, 0.5).at(0).address, options.bind);
    EXPECT_GT(udp_datagrams_sent(), 0);
}

TEST_F(Internet, ALanOnlyServerIgnoresIt) {
    HostOptions options = public_host();
    options.lan_only = true;
    Network network(options);
    network.address = Address::loopback(default_port);
    EXPECT_TRUE(network.arrive().is_in());
    player.visit();
    network.address = Address::v4({203, 0, 113, 1}, default_port);
    EXPECT_EQ(network.arrive({.direct = true}).ending(), Reason::no_reply);
}

TEST_F(Internet, AHouseholdIsLimitedAndANewKeyDoesNotEscapeABan) {
    HostOptions options = public_host();
    options.max_per_address = 6;
    Network network(options);
    player.visit();
    network.address = Address::v4({203, 0, 113, 1}, default_port);
    for (int i = 0; i < 6; ++i) ASSERT_TRUE(network.arrive({.direct = true}).is_in());
    EXPECT_EQ(network.arrive({.options = {.spectate = true}, .direct = true}).ending(), Reason::full);

    network.host->ban(network.visitors.front().client.self()->id);
    EXPECT_EQ(network.arrive({.direct = true}).ending(), Reason::banned);
}

TEST(Browser, MeasuresThePingOfAWatchedServer) {
    const test::Island island;
    if (!island) GTEST_SKIP() << test::Island::why_not;
    Network network(hoops_host("1"));
    test::Relay relay(network.address, {.delay_s = 0.04}, 1);
    ServerBrowser browser(ServerBrowser::Search::watched_only);
    browser.watch(relay.address());
    ASSERT_TRUE(network.run_until([&] {
        relay.update(network.now_s);
        browser.update(network.now_s);
        return !browser.servers().empty();
    }));
    EXPECT_NEAR(browser.servers()[0].ping_s, 0.08, 0.02);
    EXPECT_FALSE(browser.servers()[0].lan);
}

TEST(Host, AnswersFromTheAddressThatWasDialled) {
    const test::Island island;
    if (!island) GTEST_SKIP() << test::Island::why_not;
    for (const Address& bind : {Address::any(default_port), Address::v4({}, default_port)}) {
        SCOPED_TRACE(bind.text());
        HostOptions options = hoops_host("1", 1);
        options.bind = bind;
        Network network(options);
        // Left to itself the system would answer from 127.0.0.1, which the relay drops as a router would.
        network.address = Address::v4({127, 0, 0, 2}, default_port);
        network.add();
        EXPECT_TRUE(network.run_until_playing());
    }
}

TEST(Address, AnUnknownHostIsNamed) {
    const test::Island island;
    if (!island) GTEST_SKIP() << test::Island::why_not;
    EXPECT_THAT(error_of([] { resolve("nowhere.invalid:4000"); }),
                HasSubstr("cannot find a host called \"nowhere.invalid\""));
    EXPECT_TRUE(resolve("localhost:4000").at(0).is_loopback());
}

}  // namespace
}  // namespace recess::net
