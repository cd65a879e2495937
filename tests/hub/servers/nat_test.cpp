// A host and a guest, each behind a Linux router of their own, and a hub on the internet between the two.

#include <gmock/gmock.h>

#include "tests/hub/servers/meeting.hpp"
#include "tests/support/island.hpp"

namespace recess::hub {
namespace {

/// A home router keeps one outside port for all of a socket's peers. A carrier's may take a new one for each.
constexpr const char* home_nat = "masquerade";
constexpr const char* symmetric_nat = "masquerade fully-random";

class TwoNats : public testing::Test {
protected:
    struct Home {
        test::Island router;
        test::Island machine;
    };

    bool build(const std::string& hosts_nat, const std::string& guests_nat) {
        return internet &&
               internet.run("ip address add 192.0.2.1/32 dev lo && echo 1 >/proc/sys/net/ipv4/ip_forward") &&
               connect(hosts, "east", "198.51.100", hosts_nat) &&
               connect(guests, "west", "203.0.113", guests_nat);
    }

    /// Both homes use the same private addresses, as real ones do.
    bool connect(const Home& home, const std::string& street, const std::string& network,
                 const std::string& nat) const {
        const std::string rules = fmt::format(R"(
            table ip home {{
                chain in {{ type nat hook prerouting priority -100; }}
                chain out {{ type nat hook postrouting priority 100; oifname "wan" {}; }}
                chain own {{ type filter hook input priority 0; iifname "wan" drop; }}
            }})",
                                              nat);
        return home.router && home.machine &&
               internet.lay_cable(street, network + ".1/24", home.router, "wan", network + ".2/24") &&
               home.router.lay_cable("lan", "192.168.1.1/24", home.machine, "wire", "192.168.1.2/24") &&
               home.machine.run("ip route add default via 192.168.1.1") &&
               home.router.run(
                   fmt::format("ip route add default via {}.1 && echo 1 >/proc/sys/net/ipv4/ip_forward && "
                               "echo '{}' | nft -f -",
                               network, rules));
    }

    net::Sighting open_host(int most_relayed = 4) {
        internet.visit();
        meeting.open_rendezvous(net::Address::any(27260), most_relayed);
        meeting.place = net::Address::v4({192, 0, 2, 1}, 27260);
        hosts.machine.visit();
        const net::Sighting sighting = meeting.open_host(net::Address::any(net::default_port));
        guests.machine.visit();
        return sighting;
    }

    static constexpr const char* why_not =
        "this needs `ip`, `nft` and the right to make network namespaces; try `unshare -r`";

    test::Island internet;
    Home hosts;
    Home guests;
    Meeting meeting;
};

TEST_F(TwoNats, AHoleIsPunchedAndTheMatchOutlivesTheHub) {
    if (!build(home_nat, home_nat)) GTEST_SKIP() << why_not;
    const net::Sighting host = open_host();
    EXPECT_EQ(host.address.ip_text(), "198.51.100.2");
    EXPECT_EQ(host.reachable, false);

    net::Client unintroduced(catalog::games(), net::Identity::generate(), {{host.address}}, {});
    EXPECT_TRUE(meeting.run_until([&] {
        unintroduced.update(meeting.network->now_s);
        return unintroduced.ending().has_value();
    }));
    EXPECT_EQ(unintroduced.lobby(), nullptr);

    const Meeting::Guest& guest = meeting.invite(host.address);
    ASSERT_NE(guest.client.self(), nullptr);
    EXPECT_EQ(guest.client.address(), host.address);
    EXPECT_EQ(meeting.relayed_bytes, 0);
    meeting.rendezvous.reset();
    EXPECT_TRUE(meeting.play_a_match(guest));
}

TEST_F(TwoNats, WhenNoHoleCanBePunchedTheHubRelays) {
    if (!build(symmetric_nat, symmetric_nat)) GTEST_SKIP() << why_not;
    const Meeting::Guest& guest = meeting.invite(open_host().address);
    ASSERT_NE(guest.client.self(), nullptr);
    EXPECT_EQ(guest.client.address(), meeting.place);
    // So a ban, or a limit for each address, falls on the guest and not on all of the hub's.
    EXPECT_EQ(meeting.network->host->address_of(guest.client.self()->id)->ip_text(), "203.0.113.2");
    EXPECT_TRUE(meeting.play_a_match(guest));
    EXPECT_GT(meeting.relayed_bytes, guest.client.statistics().traffic.bytes_received / 2);
}

TEST_F(TwoNats, AGuestWhoIsNotRelayedIsToldWhy) {
    if (!build(home_nat, symmetric_nat)) GTEST_SKIP() << why_not;
    const Meeting::Guest& guest = meeting.invite(open_host(0).address);
    ASSERT_TRUE(guest.client.ending());
    EXPECT_THAT(guest.client.ending()->message, testing::HasSubstr("relay is full or switched off"));
}

TEST_F(TwoNats, AHostLearnsWhenItsPortIsForwarded) {
    if (!build(home_nat, home_nat)) GTEST_SKIP() << why_not;
    EXPECT_EQ(open_host().reachable, false);
    ASSERT_TRUE(hosts.router.run("nft add rule ip home in iifname wan udp dport 27250 dnat to 192.168.1.2"));
    EXPECT_TRUE(
        meeting.run_until([&] { return meeting.network->host->sighting().value().reachable == true; }));
}

}  // namespace
}  // namespace recess::hub
