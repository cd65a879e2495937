// Who is let in, and what the others are told.

#include <chrono>
#include <thread>

#include "core/game.hpp"
#include "games/hoops/bots/brain.hpp"
#include "games/hoops/rules/game.hpp"
#include "net/listen_host.hpp"
#include "net/time.hpp"
#include "tests/net/support.hpp"

namespace recess::net {
namespace {

struct NextHoops : hoops::Game {
    static inline const GameInfo info = [] {
        GameInfo next = hoops::Game::info;
        ++next.version;
        return next;
    }();
};

/// Updates a client that the network does not know of, until it is in or has been turned away.
void knock(Network& network, Client& client) {
    network.run_until([&] {
        client.update(network.now_s);
        return client.lobby() != nullptr || client.ending();
    });
}

TEST(Admission, APasswordIsNeededAndNeverTravels) {
    HostOptions options = hoops_host("1");
    options.password = "open sesame";
    Network network(options);
    EXPECT_EQ(network.arrive().ending(), Reason::password_needed);
    EXPECT_EQ(network.arrive({.options = {.password = "open barley"}}).ending(), Reason::wrong_password);
    EXPECT_TRUE(network.lobby().members.empty());

    Visitor& friendly = network.add({.options = {.name = "Scheherazade", .password = options.password}});
    std::string overheard;
    friendly.relay.tap = [&](Buffer& bytes, bool) { overheard.append(bytes.begin(), bytes.end()); };
    ASSERT_TRUE(network.run_until([&] { return friendly.is_in(); }));
    EXPECT_THAT(overheard, testing::Not(testing::AnyOf(HasSubstr("sesame"), HasSubstr("Scheherazade"))));
}

TEST(Admission, AFullServerTurnsPlayersAwayButNotSpectators) {
    HostOptions options = hoops_host("1");
    options.max_players = 2;
    Network network(options);
    EXPECT_TRUE(network.arrive().is_in());
    EXPECT_TRUE(network.arrive().is_in());
    const Visitor& third = network.arrive();
    EXPECT_EQ(third.ending(), Reason::full);
    EXPECT_THAT(third.client.ending()->message, HasSubstr("full"));

    for (int i = 0; i < max_members - max_seats; ++i)
        EXPECT_TRUE(network.arrive({.options = {.spectate = true}}).is_in());
    EXPECT_EQ(network.arrive({.options = {.spectate = true}}).ending(), Reason::full);
}

TEST(Admission, SixCopiesWithOneKeyAndNameAllGetIn) {
    Network network(hoops_host("1"));
    const test::VisitorPlan same{.options = {.name = "Ada"}, .impairment = poor_network};
    for (int i = 0; i < 3; ++i) network.add(same);
    for (int i = 0; i < 3; ++i) network.arrive(same);
    network.run(5);
    std::vector<std::string> names;
    for (const Member& member : network.lobby().members) names.emplace_back(member.name.view());
    EXPECT_THAT(names, testing::ElementsAre("Ada", "Ada 2", "Ada 3", "Ada 4", "Ada 5", "Ada 6"));
}

TEST(Admission, RoomsFillOneAtATimeAndMayBeChosen) {
    HostOptions options = hoops_host("1");
    options.rooms = 3;
    options.max_players = 2;
    Network network(options);
    for (const int room : {0, 0, 1}) EXPECT_EQ(network.arrive().client.lobby()->room, room);
    EXPECT_EQ(network.arrive({.options = {.room = 2}}).client.lobby()->room, 2);
    EXPECT_EQ(network.arrive({.options = {.room = 0}}).ending(), Reason::full);
}

TEST(Admission, TheKickedMayReturnAndTheBannedMayNotEvenAfterARestart) {
    const test::Scratch folder;
    HostOptions options = hoops_host("1");
    options.bans_file = folder / "bans.txt";
    const test::VisitorPlan pest{.options = {.name = "Pest"}};
    {
        Network network(options);
        const Visitor& first = network.arrive(pest);
        EXPECT_TRUE(network.host->kick(first.client.self()->id));
        network.run(0.1);
        EXPECT_EQ(first.ending(), Reason::kicked);
        EXPECT_FALSE(network.host->kick(first.client.self()->id));

        const Visitor& second = network.arrive(pest);
        ASSERT_TRUE(second.is_in());
        EXPECT_TRUE(network.host->ban(second.client.self()->id));
        network.run(0.1);
        EXPECT_EQ(second.ending(), Reason::banned);
    }
    Network network(options);
    EXPECT_EQ(network.arrive(pest).ending(), Reason::banned);
    EXPECT_TRUE(network.arrive().is_in());
    network.host->bans().remove(0);
    EXPECT_TRUE(network.arrive(pest).is_in());
}

TEST(Admission, WhicheverSideHasTheOlderRulesIsToldToUpdate) {
    const GameRules<NextHoops, hoops::Brain> next;
    const std::array<const Rules*, 1> games{&next};
    Network old_server(hoops_host("1"));
    EXPECT_EQ(old_server.arrive({.games = games}).ending(), Reason::server_outdated);
    EXPECT_EQ(old_server.arrive({.games = {}}).ending(), Reason::client_outdated);
    Network new_server({.rotation = {{&next}}, .bind = Address::loopback(0)});
    EXPECT_EQ(new_server.arrive().ending(), Reason::client_outdated);
}

TEST(Admission, WhicheverSideHasTheOlderProtocolIsToldToUpdate) {
    constexpr std::size_t version_byte = 4;
    Network network(hoops_host("1"));
    for (const auto& [lead, reason] :
         {std::pair(1, Reason::client_outdated), {-1, Reason::server_outdated}}) {
        // Each side sees the other's number as if the server were `lead` ahead.
        Visitor& visitor = network.add();
        visitor.relay.tap = [by = lead](Buffer& bytes, bool to_host) {
            bytes[version_byte] += to_host ? -by : by;
        };
        network.run(1);
        EXPECT_EQ(visitor.ending(), reason);
    }
}

TEST(Admission, AnInviteAdmitsOnlyToTheServerThatMadeIt) {
    Network network(hoops_host("1"));
    const Socket deaf(Address::loopback(0));
    const std::vector<Address> addresses{deaf.address(), network.address};

    Client invited(catalog::games(), Identity::generate(),
                   find_destination(invite_code(addresses, network.identity.key())), {});
    knock(network, invited);
    EXPECT_NE(invited.lobby(), nullptr);
    EXPECT_EQ(invited.address(), network.address);

    const Identity other = Identity::generate();
    Client misled(catalog::games(), other, find_destination(invite_code(addresses, other.key())), {});
    knock(network, misled);
    EXPECT_EQ(misled.ending().value().reason, Reason::wrong_server);
}

TEST(Admission, AServerThatNeverAnswersIsGivenUpOn) {
    Network network(hoops_host("1"));
    const double began_s = network.now_s;
    EXPECT_EQ(network.arrive({.impairment = {.loss = 1}}).ending(), Reason::no_reply);
    EXPECT_LT(network.now_s - began_s, 10);
}

TEST(Admission, ATakenPortIsNamed) {
    const Socket taken(Address::loopback(0));
    HostOptions options = hoops_host("1");
    options.bind = taken.address();
    EXPECT_THAT(error_of([&] { const Host host(Identity::generate(), options); }),
                HasSubstr(fmt::format("port {} is already in use", taken.address().port)));
}

TEST(Admission, AMatchIsPlayedOverIpv6) {
    HostOptions options = hoops_host("0.02", 1);
    options.bind = Address::parse("::1", 0).value();
    if (error_of([&] { const Socket probe(options.bind); }) != "no error")
        GTEST_SKIP() << "this machine has no IPv6";
    Network network(options);
    const Visitor& visitor = network.add({.direct = true});
    ASSERT_TRUE(network.run_to_the_end());
    expect_undisturbed(network, visitor);
    EXPECT_EQ(network.host->address_of(visitor.client.self()->id)->ip_text(), "::1");
}

TEST(ListenHost, PlaysOnItsOwnThreadAndItsOwnerNeedsNoPassword) {
    const Identity owner = Identity::generate();
    HostOptions options = hoops_host("1", 1);
    options.password = "for guests";
    ListenHost host(owner, options);
    Client client(catalog::games(), owner, host.own_destination(), {});
    BotPlayer bot(client, Skill::pro);
    while (!client.ending() && (bot.match() == nullptr || bot.match()->confirmed_tick() < 10)) {
        bot.update(now_s());
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    ASSERT_FALSE(client.ending());
    EXPECT_TRUE(client.self()->host);
    EXPECT_GE(host.with([](Host& it) { return it.statistics().ticks; }), 10);
}

}  // namespace
}  // namespace recess::net
