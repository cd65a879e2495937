#include <gmock/gmock.h>

#include "tests/hub/servers/meeting.hpp"

namespace recess::hub {
namespace {

/// A socket of the test's own, which speaks to the rendezvous by hand.
class HandCaller {
public:
    explicit HandCaller(Meeting& meeting) : meeting_(meeting) {}

    /// Returns all that has come since the last time.
    std::vector<net::Buffer> send(net::Bytes packet) {
        socket.send(meeting_.place, packet);
        meeting_.rendezvous->update(now_s);
        return take();
    }

    std::vector<net::Buffer> take() {
        std::vector<net::Buffer> packets;
        while (const auto packet = socket.receive())
            packets.emplace_back(packet->bytes.begin(), packet->bytes.end());
        return packets;
    }

    net::Cookie cookie() {
        return std::get<net::Dare>(net::read_signal(send(net::write_signal(net::Knock{})).at(0)).value())
            .cookie;
    }
    void check_in() { send(net::write_signal(net::CheckIn{token, cookie()})); }
    std::vector<net::Buffer> ask_relay_to(const HandCaller& host) {
        return send(net::write_signal(net::Knock{token, cookie(), host.socket.address(), true}));
    }

    net::Socket socket{net::Address::loopback(0)};
    net::Token token = net::random_token();
    double now_s = 1000;

private:
    Meeting& meeting_;
};

class RendezvousOnLoopback : public testing::Test {
protected:
    RendezvousOnLoopback() { meeting.open_rendezvous(net::Address::loopback(0), 1); }

    Meeting meeting;
    HandCaller host{meeting};
    HandCaller guest{meeting};
    HandCaller stranger{meeting};
    const net::Buffer payload = net::Buffer(1000, 7);
};

TEST_F(RendezvousOnLoopback, SendsAnUnprovedAddressLessThanItGotAndOthersNothing) {
    host.check_in();
    const net::Cookie anothers = guest.cookie();
    const net::Address target = host.socket.address();
    for (const net::Signal& request : std::vector<net::Signal>{
             net::Ping{}, net::CheckIn{}, net::CheckIn{.cookie = anothers}, net::Knock{.host = target},
             net::Knock{.cookie = anothers, .host = target, .relay = true}}) {
        net::Buffer packet = net::write_signal(request);
        const std::vector<net::Buffer> replies = stranger.send(packet);
        ASSERT_EQ(replies.size(), 1U);
        EXPECT_LT(replies[0].size(), packet.size() / 3);
        EXPECT_THAT(stranger.send(replies[0]), testing::IsEmpty());
        packet.pop_back();
        EXPECT_THAT(stranger.send(packet), testing::IsEmpty());
    }
    EXPECT_THAT(host.take(), testing::IsEmpty());
    EXPECT_EQ(meeting.tally.hosts, 1);
    EXPECT_EQ(meeting.tally.relayed_guests, 0);
}

TEST_F(RendezvousOnLoopback, RelaysOnlyBetweenTwoWhoAskedForIt) {
    host.check_in();
    guest.ask_relay_to(stranger);
    guest.send(payload);
    host.send(net::write_relayed({host.token, stranger.socket.address(), payload}));
    EXPECT_THAT(stranger.take(), testing::IsEmpty());

    guest.ask_relay_to(host);
    stranger.send(payload);
    stranger.send(net::write_relayed({host.token, guest.socket.address(), payload}));
    host.send(net::write_relayed({net::Token{}, guest.socket.address(), payload}));
    EXPECT_THAT(guest.send(payload), testing::IsEmpty());
    EXPECT_THAT(host.take(),
                testing::ElementsAre(net::write_relayed({host.token, guest.socket.address(), payload})));
    host.send(net::write_relayed({host.token, guest.socket.address(), payload}));
    EXPECT_THAT(guest.take(), testing::ElementsAre(payload));
}

TEST_F(RendezvousOnLoopback, RelaysNoMoreThanFortyKilobytesASecond) {
    host.check_in();
    guest.ask_relay_to(host);
    std::size_t passed = 0;
    for (int count = 0; count < 1000; ++count) {
        guest.now_s += 0.005;
        guest.send(payload);
        passed += host.take().size() * payload.size();
    }
    EXPECT_THAT(passed,
                testing::AllOf(testing::Gt(5 * 40'000U), testing::Lt(7 * 40'000U)));  // With a burst of 2 s.
}

TEST_F(RendezvousOnLoopback, RebuffsAGuestPastTheCapUntilAnotherHasGone) {
    host.check_in();
    EXPECT_THAT(guest.ask_relay_to(host), testing::IsEmpty());
    EXPECT_THAT(stranger.ask_relay_to(host),
                testing::ElementsAre(net::write_signal(net::Rebuff{stranger.token})));
    stranger.now_s += 20;
    EXPECT_THAT(stranger.ask_relay_to(host), testing::IsEmpty());
    EXPECT_EQ(meeting.tally.relayed_guests, 1);
}

TEST_F(RendezvousOnLoopback, AHostIsKnownAgainAfterARestartAndIgnoresAForgedSummons) {
    EXPECT_EQ(meeting.open_host(net::Address::loopback(0)).reachable, true);
    net::Host& real = *meeting.network->host;
    meeting.rendezvous.reset();
    {
        net::Socket impostor(meeting.place);
        impostor.send(real.address(), net::write_signal(net::Summons{.guest = stranger.socket.address()}));
        EXPECT_TRUE(meeting.run_until([&] { return !real.sighting(); }));
        EXPECT_THAT(stranger.take(), testing::IsEmpty());
    }
    meeting.open_rendezvous(meeting.place, 1);
    ASSERT_TRUE(meeting.run_until([&] { return real.sighting().has_value(); }));

    // The guest is given a wrong address, and learns the right one from the punch.
    EXPECT_EQ(meeting.invite(stranger.socket.address()).client.address(), real.address());
}

}  // namespace
}  // namespace recess::hub
