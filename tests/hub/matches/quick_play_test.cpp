#include <fstream>
#include <list>

#include "catalog/catalog.hpp"
#include "hub/matches/playlists.hpp"
#include "hub/servers/server_table.hpp"
#include "hub_api/bookings.hpp"
#include "hub_api/queue/seeker.hpp"
#include "net/time.hpp"
#include "tests/app/harness.hpp"
#include "tests/hub/test_hub.hpp"

namespace recess::hub {
namespace {

using hub_api::Fate;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;
using testing::StartsWith;

/// A hub, with players and servers that the test speaks for.
class HubQuickPlay : public testing::Test {
protected:
    struct Caller {
        std::string name;
        net::Identity identity;
        std::unique_ptr<hub_api::Client> line;

        hub_api::QueueStatus status() const { return line->ask(hub_api::check_in, {name}); }
        hub_api::Verdict verdict(std::int64_t match) const {
            return line->ask(hub_api::get_match_verdict, {match});
        }
        int seat() const { return status().admission.value().ticket.seat; }
    };

    Caller& caller(const std::string& name) {
        const net::Identity identity = net::Identity::generate();
        return callers_.emplace_back(Caller{name, identity, hub_.client(identity)});
    }

    Caller& server(Standing standing = Standing::trusted, const std::string& region = "") {
        Caller& made = caller("Server");
        const hub_api::ListedServer listed{{.game = "hoops",
                                            .address = fmt::format("127.0.0.1:{}", callers_.size()),
                                            .region = region,
                                            .rendezvous = ":1"},
                                           made.identity.key()};
        store_server(*hub_.db(), listed, 1, hub_.hub().now_ms() + 3'600'000);
        set_standing(*hub_.db(), made.identity.key(), standing);
        offer(made);
        return made;
    }

    static std::vector<hub_api::Booking> offer(const Caller& host, hub_api::RoomOffer rooms = {}) {
        rooms.port = 1;
        rooms.games = {{"hoops", hoops_version()}};
        rooms.free_rooms = rooms.matches.empty() ? 1 : 0;
        return host.line->ask(hub_api::offer_rooms, rooms).bookings;
    }

    static int hoops_version() { return catalog::game("hoops").info().version; }
    static hub_api::Search ranked(const std::string& playlist = "hoops-1v1") {
        return {playlist, hoops_version(), true};
    }

    Caller& searcher(const std::string& name, const hub_api::Search& search = ranked()) {
        Caller& player = caller(name);
        player.line->ask(hub_api::start_search, search);
        player.status();
        return player;
    }

    std::vector<hub_api::Booking> bookings_of(const Caller& host) {
        offer(host);
        hub_.hub().chores().run("make matches");
        return offer(host);
    }

    /// The server takes its one booking.
    hub_api::Booking begin(const Caller& host) {
        hub_api::Booking booking = bookings_of(host).at(0);
        offer(host, {.matches = {{{booking.match}}}});
        return booking;
    }

    static void report(const Caller& host, const net::BookingReport& result) {
        host.line->ask(hub_api::report_result, {result});
    }

    void wait_s(std::int64_t seconds) {
        hub_.skip_ms(seconds * 1000);
        hub_.hub().chores().run("tidy the queues");
    }

    hub_api::Ladder ladder(const Caller& player, const std::string& playlist = "hoops-1v1") {
        return hub_.client()->ask(hub_api::get_ladder, {playlist, 50, player.identity.key()});
    }

    TestHub hub_;
    std::list<Caller> callers_;
};

TEST_F(HubQuickPlay, ABannedPlayerIsToldSoAndDoesNotSearchOn) {
    const Caller& player = caller("Ada");
    set_standing(*hub_.db(), player.identity.key(), Standing::banned);
    hub_api::Seeker seeker(std::make_shared<hub_api::Courier>(player.line->url(), player.identity),
                           player.name);
    seeker.search(ranked());
    ASSERT_TRUE(app::eventually([&] {
        seeker.update(net::now_s());
        return !seeker.news().trouble.empty();
    }));
    EXPECT_THAT(seeker.take_refusal().value_or(""), HasSubstr("banned"));
    EXPECT_FALSE(seeker.news().status.search);
}

TEST_F(HubQuickPlay, ARankedResultMovesRatingsOnce) {
    const Caller& host = server();
    const Caller& ada = searcher("Ada'); DROP TABLE ratings;--");
    const Caller& bo = searcher("Bo");
    ASSERT_THAT(bookings_of(host), SizeIs(1));
    EXPECT_FALSE(ada.status().admission) << "the server has not taken the booking yet";
    const std::int64_t match = begin(host).match;
    const hub_api::QueueStatus status = ada.status();
    EXPECT_FALSE(status.search);
    EXPECT_TRUE(status.admission.value().ticket.is_genuine(hub_.hub().identity().key(), host.identity.key(),
                                                           ada.identity.key()));

    const net::BookingReport won{.match = match, .places = {ada.seat(), bo.seat()}};
    EXPECT_THAT(refusal_of([&] { report(server(), won); }), StartsWith("404"));
    EXPECT_THAT(refusal_of([&] { report(host, {.match = match, .places = {0}}); }), StartsWith("422"));
    report(host, won);
    report(host, won);
    report(host, {.match = match, .places = {0, 0}});

    // OpenSkill's first win and loss, with drift: mu 27.635 and 22.365, sigma 8.066.
    EXPECT_EQ(ada.verdict(match).fate, Fate::won);
    EXPECT_EQ(ada.verdict(match).points_before, 1000);
    EXPECT_EQ(ada.verdict(match).points, 1138);
    EXPECT_EQ(bo.verdict(match).points, 927);
    const hub_api::Ladder rungs = ladder(bo);
    ASSERT_THAT(rungs.entries, SizeIs(2));
    EXPECT_EQ(rungs.entries[0].name, ada.name);
    EXPECT_EQ(rungs.entries[0].matches, 1);
    EXPECT_EQ(rungs.entries[0].wins, 1);
    EXPECT_EQ(rungs.own.value().position, 2);
    EXPECT_THAT(refusal_of([&] { caller("Cy").verdict(match); }), StartsWith("404"));

    set_standing(*hub_.db(), ada.identity.key(), Standing::banned);
    EXPECT_EQ(ladder(bo).own.value().position, 1);
    bo.line->ask(hub_api::forget_me);
    EXPECT_THAT(ladder(bo).entries, IsEmpty());
}

TEST_F(HubQuickPlay, OnlyATrustedServerHostsOrReportsRankedPlay) {
    const Caller& host = server(Standing::ordinary);
    const Caller& ada = searcher("Ada");
    searcher("Bo");
    EXPECT_THAT(bookings_of(host), IsEmpty());
    set_standing(*hub_.db(), host.identity.key(), Standing::trusted);
    const std::int64_t match = begin(host).match;
    set_standing(*hub_.db(), host.identity.key(), Standing::ordinary);
    EXPECT_THAT(refusal_of([&] { report(host, {.match = match, .places = {0, 1}}); }), StartsWith("403"));
    EXPECT_THAT(ladder(ada).entries, IsEmpty());
}

TEST_F(HubQuickPlay, CasualFillsWithBotsInTheChosenRegionAndOnTheChosenMap) {
    const Caller& far = server(Standing::ordinary, "us");
    const Caller& near = server(Standing::ordinary, "eu");
    const Caller& ada = searcher("Ada", {"hoops-3v3", hoops_version(), false, "eu", {"moon"}});
    wait_s(21);
    EXPECT_GE(ada.status().waited_ms, 21'000);
    EXPECT_THAT(bookings_of(far), IsEmpty());
    const hub_api::Booking booking = begin(near);
    EXPECT_THAT(booking.options, ElementsAre("team-size=3", "map=moon"));
    EXPECT_THAT(booking.seats, SizeIs(1));
    report(near, {.match = booking.match, .places = {0, 1}});
    EXPECT_EQ(ada.verdict(booking.match).fate, Fate::won);
    EXPECT_FALSE(ada.verdict(booking.match).points);
}

TEST_F(HubQuickPlay, APartySearchesAsOneAndWhoeverLeavesLosesThoughTheirTeamWins) {
    const Caller& host = server();
    const Caller& ada = caller("Ada");
    const Caller& bo = caller("Bo");
    ada.line->ask(hub_api::join_party);
    std::string code = ada.status().party;
    std::ranges::transform(code, code.begin(),
                           [](char letter) { return static_cast<char>(std::tolower(letter)); });
    EXPECT_THAT(refusal_of([&] { bo.line->ask(hub_api::join_party, {"AAAAAA"}); }),
                HasSubstr("no party has the code"));
    bo.line->ask(hub_api::join_party, {" " + code});
    EXPECT_THAT(refusal_of([&] { ada.line->ask(hub_api::start_search, ranked()); }),
                HasSubstr("a party of 1 at most"));

    wait_s(11);
    ada.line->ask(hub_api::start_search, ranked("hoops-2v2"));
    const Caller& cy = searcher("Cy", ranked("hoops-2v2"));
    searcher("Di", ranked("hoops-2v2"));
    EXPECT_THAT(bookings_of(host), IsEmpty()) << "Bo is away";
    EXPECT_EQ(bo.status().search.value().playlist, "hoops-2v2");
    const hub_api::Booking booking = begin(host);
    const auto [rules, options] = booking.fixture();
    const std::vector<int> teams = rules->teams(rules->make_setup(options));
    const int team = teams[ada.seat()];
    const int leaver = bo.seat();
    EXPECT_EQ(teams[leaver], team);

    offer(host, {.matches = {{{booking.match, {leaver}}}}});
    EXPECT_FALSE(bo.status().admission);
    report(host, {.match = booking.match, .left = {leaver}, .places = {team, 1 - team}});
    EXPECT_GT(ada.verdict(booking.match).points, 1000);
    EXPECT_EQ(bo.verdict(booking.match).fate, Fate::left);
    EXPECT_LT(bo.verdict(booking.match).points, 1000);
    EXPECT_EQ(bo.verdict(booking.match).points, cy.verdict(booking.match).points);
    EXPECT_THAT(ada.status().members, SizeIs(2));
}

TEST_F(HubQuickPlay, OneWhoLeavesWhileAheadHandsOverTheWin) {
    const Caller& host = server();
    const Caller& ada = searcher("Ada");
    const Caller& bo = searcher("Bo");
    const std::int64_t match = begin(host).match;
    report(host, {.match = match, .left = {ada.seat()}, .places = {ada.seat(), bo.seat()}});
    EXPECT_EQ(ada.verdict(match).points, 927);
    EXPECT_EQ(bo.verdict(match).fate, Fate::won);
}

TEST_F(HubQuickPlay, ANoShowWaitsAMinuteAndNobodyIsRated) {
    const Caller& host = server();
    const Caller& ada = searcher("Ada");
    const Caller& bo = searcher("Bo");
    const std::int64_t match = begin(host).match;
    report(host, {.match = match, .absent = {bo.seat()}});
    EXPECT_EQ(ada.verdict(match).fate, Fate::called_off);
    EXPECT_EQ(bo.verdict(match).fate, Fate::absent);
    EXPECT_THAT(ladder(ada).entries, IsEmpty());
    for (const int seconds : {0, 61}) {
        wait_s(seconds);
        for (const Caller* player : {&ada, &bo}) player->line->ask(hub_api::start_search, ranked());
        EXPECT_THAT(bookings_of(host), SizeIs(seconds == 0 ? 0 : 1));
    }
}

TEST_F(HubQuickPlay, ASearchKeepsItsPlaceWhenAServerDeclinesOrIsSilentAndEndsWhenStopped) {
    const Caller& ada = searcher("Ada");
    const Caller& bo = searcher("Bo");
    const Caller& unwilling = server();
    offer(unwilling, {.declined = {bookings_of(unwilling).at(0).match}});
    EXPECT_THAT(bookings_of(unwilling), IsEmpty());
    ASSERT_THAT(bookings_of(server()), SizeIs(1));
    wait_s(21);
    EXPECT_GE(ada.status().waited_ms, 21'000);
    bo.status();

    const Caller& host = server();
    ASSERT_THAT(bookings_of(host), SizeIs(1));
    bo.line->ask(hub_api::stop_search);
    EXPECT_THAT(bookings_of(host), IsEmpty());
    EXPECT_TRUE(ada.status().search);
    EXPECT_FALSE(bo.status().search);
}

TEST_F(HubQuickPlay, ALostServerFreesItsPlayersAndItsLateResultCounts) {
    const Caller& host = server();
    const Caller& ada = searcher("Ada");
    const Caller& bo = searcher("Bo");
    const std::int64_t match = begin(host).match;
    const net::BookingReport result{.match = match, .places = {ada.seat(), bo.seat()}};
    for (const Caller* player : {&ada, &bo}) player->line->ask(hub_api::start_search, ranked());
    EXPECT_THAT(bookings_of(server()), IsEmpty()) << "they have seats already";

    wait_s(31);
    EXPECT_EQ(ada.verdict(match).fate, Fate::server_lost);
    EXPECT_FALSE(ada.status().admission);
    report(host, result);
    EXPECT_EQ(ada.verdict(match).points, 1138);
}

TEST_F(HubQuickPlay, RefusesASearchThatCannotBeMet) {
    const auto refusal = [&](const hub_api::Search& search) {
        return refusal_of([&] { searcher("Ada", search); });
    };
    EXPECT_THAT(refusal(ranked("chess")), StartsWith("404"));
    EXPECT_THAT(refusal({"hoops-1v1", hoops_version() - 1}), HasSubstr("you must update"));
    EXPECT_THAT(refusal({"hoops-1v1", hoops_version(), false, "", {"mars"}}),
                HasSubstr("no map called 'mars'"));
}

TEST(Playlists, EveryGameHasOne) {
    const Playlists shipped("");
    for (const Rules* rules : catalog::games())
        EXPECT_GT(std::ranges::count(shipped.all(), rules->info().name, &Playlist::game), 0);
}

TEST(Playlists, AMistakeIsNamedWithItsLine) {
    const test::Scratch folder;
    const std::map<std::string, std::string> cases{
        {"game = 'chess'", "no game called"},
        {"game = 'hoops'\noptions = ['team-size=9']", "team-size"},
        {"game = 'hoops'\noptions = ['ships=2']", "an option of hoops"},
        {"game = 'hoops'\noptions = ['map=my/court.toml']", "may name a file"},
        {"game = 'orbit'\noptions = ['mode=waves']", "teams of one size"},
    };
    for (const auto& [lines, cause] : cases) {
        std::ofstream(folder / "own.toml") << "\n[[playlists]]\nname = 'own'\nmode = 'Own'\n" << lines;
        EXPECT_THAT([&] { Playlists(folder / "own.toml"); },
                    testing::ThrowsMessage<Error>(AllOf(HasSubstr("own.toml:2"), HasSubstr(cause))));
    }
}

}  // namespace
}  // namespace recess::hub
