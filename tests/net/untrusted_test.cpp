// Junk from strangers, and nonsense from those who are connected, on both sides.

#include "games/hoops/rules/game.hpp"
#include "net/client/bad_host.hpp"
#include "net/client/guest.hpp"
#include "net/wire/pack.hpp"
#include "tests/net/raw_client.hpp"
#include "tests/net/support.hpp"

namespace recess::net {
namespace {

using test::RawClient;

Buffer noise(Random& random, int most_bytes) {
    Buffer bytes(random.below(most_bytes + 1));
    for (std::uint8_t& byte : bytes) byte = static_cast<std::uint8_t>(random.next());
    return bytes;
}

/// Noise, under the first few bytes of something real.
Buffer junk_like(const Buffer& real, Random& random) {
    Buffer junk = noise(random, random.chance(0.05F) ? 1500 : 300);
    std::copy_n(real.begin(), std::min<std::size_t>({junk.size(), real.size(), random.next() % 12}),
                junk.begin());
    return junk;
}

TEST(Strangers, AHundredThousandJunkDatagramsSpoilNoMatch) {
    Network network(hoops_host("0.05", 2));
    Visitor& player = network.add({.impairment = poor_network});
    network.add({.impairment = poor_network});
    std::array<Buffer, 2> real{write_greeting(Hello{})};
    player.relay.tap = [&](Buffer& bytes, bool to_host) {
        if (to_host) real[1] = bytes;
    };
    ASSERT_TRUE(network.run_until_playing());

    Socket stranger(Address::loopback(0));
    Random random;
    for (int sent = 1; sent <= 100'000; ++sent) {
        stranger.send(network.address, junk_like(real[sent % 2], random));
        if (sent % 50 == 0) network.step();
    }
    ASSERT_TRUE(network.run_to_the_end());
    EXPECT_GT(network.host->statistics().ignored_datagrams, 99'000);
    EXPECT_EQ(network.lobby().members.size(), 2U);
    for (const Visitor& visitor : network.visitors) {
        expect_undisturbed(network, visitor);
        EXPECT_LT(visitor.bot.late_share(), 0.02);
    }
}

TEST(Strangers, NoReplyIsLargerThanItsRequest) {
    HostOptions options = hoops_host("1");
    options.name = std::string(100, 'n');
    Network network(options);
    Socket stranger(Address::loopback(0));
    Buffer reply;
    const auto ask = [&](Bytes request) {
        stranger.send(network.address, request);
        network.run(0.02);
        std::size_t replied = 0;
        while (const std::optional<Packet> packet = stranger.receive()) {
            replied += packet->bytes.size();
            reply.assign(packet->bytes.begin(), packet->bytes.end());
        }
        EXPECT_LE(replied, request.size());
        return replied > 0;
    };

    Hello hello{.key = Exchange().key()};
    ASSERT_TRUE(ask(write_greeting(hello)));
    hello.cookie = std::get<Challenge>(read_greeting(reply).value()).cookie;
    Buffer foreign = write_greeting(hello);
    ++foreign[4];
    for (const Buffer& request : {write_greeting(Query{}), write_greeting(hello), foreign}) {
        EXPECT_TRUE(ask(request));
        for (std::size_t size = 0; size < request.size(); size += 15)
            EXPECT_FALSE(ask(Bytes(request).first(size)));
    }
    // Nor does one reply draw another, so two servers cannot be set on each other.
    for (const Buffer& answer : {write_greeting(Answer{}), write_greeting(Welcome{}), version_notice()}) {
        EXPECT_FALSE(ask(answer));
    }
    network.run(12);
    EXPECT_FALSE(stranger.receive());
}

TEST(Strangers, RepliesToOneAddressAreRationed) {
    Network network(hoops_host("1"));
    Socket stranger(Address::loopback(0));
    int replies = 0;
    for (int step = 0; step < 1 / Network::step_s; ++step) {
        for (int i = 0; i < 10; ++i) stranger.send(network.address, write_greeting(Query{}));
        network.step();
        while (stranger.receive()) ++replies;
    }
    EXPECT_NEAR(replies, 200 + 100, 5);
}

TEST(BadClient, IsDroppedForBreakingTheProtocol) {
    const std::vector<std::function<void(RawClient&)>> offences{
        [](RawClient& raw) { raw.say(SetReady{true}); },
        [](RawClient& raw) {
            Join stolen = raw.honest_join();
            stolen.key = Identity::generate().key();
            raw.say(stolen);
        },
        [](RawClient& raw) { raw.connection->send(Buffer(8)); },
        [](RawClient& raw) { raw.connection->send(Buffer(max_message_to_host_bytes + 1)); },
        [](RawClient& raw) {
            raw.say(raw.honest_join());
            raw.run(0.1);
            for (int i = 0; i < 500; ++i) raw.say(SetReady{i % 2 == 0});
        }};
    Network network(hoops_host("1"));
    const Visitor& bystander = network.arrive();
    for (const auto& offend : offences) {
        RawClient raw(network);
        offend(raw);
        raw.run(1);
        EXPECT_EQ(raw.farewell, Reason::broke_protocol) << "offence " << &offend - offences.data();
    }
    network.run(1);
    EXPECT_EQ(bystander.client.lobby()->members.size(), 1U);
}

TEST(BadClient, CannotSpoilTheMatchWithWildInputs) {
    Network network(hoops_host("0.05"));
    const Visitor& bystander = network.arrive();
    RawClient raw(network);
    raw.say(raw.honest_join());
    raw.run(0.1);
    network.host->start();
    raw.say(Loaded{1});

    int tick = 0;
    int ticks_in_charge = 0;
    network.on_tick = [&](const match::Match& match) {
        tick = match.ticks();
        ticks_in_charge += match.roster().seats[1].bot ? 0 : 1;
        EXPECT_FALSE(match.rules().schemas().state.validate(match.state().data()));
    };
    Random random;
    Buffer inputs;
    raw.run(6, [&](Datagram& datagram) {
        inputs = noise(random, 200);
        datagram.inputs = {.match = 1, .need = random.below(last_tick), .gap = random.below(last_tick)};
        datagram.inputs->first = tick + random.below(8);
        datagram.inputs->count = random.below(4);
        datagram.inputs->inputs = inputs;
    });
    EXPECT_GT(ticks_in_charge, 4 * hoops::tick_rate);
    ASSERT_TRUE(network.run_to_the_end());
    expect_undisturbed(network, bystander);
}

/// What a host sends to start a match, for a test to spoil.
class BadHostTest : public testing::Test {
protected:
    void hear(const ToClient& message, const schema::Schema* schema = nullptr, const Value* value = nullptr) {
        Buffer bytes = write_message(message);
        BitWriter out(bytes);
        if (schema != nullptr) pack(*schema, value->data(), out);
        out.bits(0xFF, max_seats);  // For a Snapshot: no input differs from neutral.
        guest.hear_message(bytes);
    }
    void hear_load() { hear(load, &rules.schemas().setup, &setup); }
    void hear_state() { hear(Snapshot{1}, &rules.schemas().state, &state); }

    const Rules& rules = catalog::game("hoops");
    Value setup = rules.make_setup({.named = {{"team-size", "1"}}});
    Value state = rules.start(setup);
    Load load{1, {"hoops", rules.info().version}, match::bot_roster(rules, setup, {Skill::pro}), 0};
    Guest guest{catalog::games()};
};

TEST_F(BadHostTest, AStateThatNamesAMissingSeatIsRefused) {
    hear_load();
    hear_state();
    state.as<hoops::State>().ball.holder = 5;
    EXPECT_THROW(hear_state(), BadHost);
    EXPECT_NE(guest.match()->confirmed().as<hoops::State>().ball.holder, 5);
}

TEST_F(BadHostTest, SeatsThatTheSetupLacksAreRefused) {
    hear_load();
    EXPECT_THROW(hear(Seating{.roster = load.roster, .seat = 2}), BadHost);
    load.roster.seats.push_back({});
    EXPECT_THROW(hear(Seating{.roster = load.roster}), BadHost);
    EXPECT_THROW(hear_load(), BadHost);
}

TEST_F(BadHostTest, AMissingSetupAnUnknownGameAndALobbyWithoutThePlayerAreRefused) {
    EXPECT_THROW(hear(load), BadHost);
    load.game.game = "chess";
    EXPECT_THROW(hear_load(), BadHost);
    EXPECT_THROW(hear(LobbyNews{.you = 1, .lobby = {.bill = {.game = "hoops"}}}), BadHost);
}

}  // namespace
}  // namespace recess::net
