#include "net/host/attendance.hpp"
#include "tests/net/support.hpp"

namespace recess::net {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// A host with one room, which a hub has booked for 1v1 or more.
class Booked : public testing::Test {
protected:
    static constexpr std::int64_t match_id = 5'000'000'017;

    void book(const std::string& minutes, bool ranked, std::vector<int> seats = {0, 1},
              const std::string& size = "1") {
        const Fixture fixture{&catalog::game("hoops"),
                              {.named = {{"minutes", minutes}, {"team-size", size}}}};
        network_.step();
        network_.host->book({match_id, hub_.key(), fixture, std::move(seats), ranked});
    }

    test::VisitorPlan holder_of(int seat) const {
        test::VisitorPlan plan{.direct = true};
        plan.options.ticket =
            Ticket::issue(hub_, match_id, seat, network_.identity.key(), plan.identity.key());
        return plan;
    }

    BookingReport settlement(double within_s) {
        EXPECT_TRUE(network_.run_until([&] { return !network_.settled.empty(); }, within_s));
        return network_.settled.empty() ? BookingReport{} : network_.settled.front();
    }

    bool is_free_again() {
        return network_.run_until([&] { return network_.host->free_rooms() == 1; }) &&
               network_.settled.size() == 1;
    }

    Identity hub_ = Identity::generate();
    Network network_{hoops_host("5", 1)};
};

TEST_F(Booked, OnlyTheHoldersOfItsTicketsGetIn) {
    book("1", true);
    EXPECT_EQ(network_.arrive().ending(), Reason::full);

    test::VisitorPlan thief = holder_of(0);
    thief.identity = Identity::generate();
    test::VisitorPlan moved = holder_of(0);
    moved.options.ticket.seat = 1;
    test::VisitorPlan forger = holder_of(0);
    forger.options.ticket =
        Ticket::issue(forger.identity, match_id, 0, network_.identity.key(), forger.identity.key());
    test::VisitorPlan stray = holder_of(0);
    stray.options.ticket = Ticket::issue(hub_, match_id, 0, hub_.key(), stray.identity.key());
    for (const test::VisitorPlan& plan : {thief, moved, forger, stray, holder_of(2)})
        EXPECT_EQ(network_.arrive(plan).ending(), Reason::bad_ticket);

    Visitor& holder = network_.arrive(holder_of(1));
    ASSERT_TRUE(holder.is_in());
    holder.client.choose_team(0);
    network_.run(1);
    EXPECT_EQ(holder.client.self()->team, 1);
    EXPECT_EQ(network_.lobby().phase, Phase::lobby);
}

TEST_F(Booked, IsPlayedOnceAndThenTheRoomIsFree) {
    book("0.2", true);
    const Visitor& second = network_.arrive(holder_of(1));
    network_.arrive(holder_of(0));
    const BookingReport report = settlement(600);
    const std::vector<int> score = network_.results.at(0).score;
    EXPECT_THAT(report.places, ElementsAre(score[0] < score[1] ? 1 : 0, score[1] < score[0] ? 1 : 0));
    EXPECT_THAT(report.left, IsEmpty());
    EXPECT_TRUE(is_free_again());
    network_.run(0.1);
    EXPECT_EQ(second.ending(), Reason::match_over);
    EXPECT_EQ(second.bot.match()->seat(), 1);
    EXPECT_EQ(network_.lobby().bill.mode.view(), "3v3");
    EXPECT_TRUE(network_.arrive().is_in());
}

TEST_F(Booked, ARankedMatchIsCalledOffForANoShow) {
    book("1", true);
    network_.arrive(holder_of(0));
    const BookingReport report = settlement(31);
    EXPECT_THAT(report.places, IsEmpty());
    EXPECT_THAT(report.absent, ElementsAre(1));
    EXPECT_TRUE(is_free_again());
}

TEST_F(Booked, ACasualMatchBeginsWithoutOneWhoMayStillCome) {
    book("2", false, {0, 3}, "2");
    const Visitor& punctual = network_.arrive(holder_of(0));
    ASSERT_TRUE(network_.run_until([&] { return punctual.is_playing(); }, 32));
    const Visitor& late = network_.arrive(holder_of(3));
    ASSERT_TRUE(network_.run_until_playing());
    EXPECT_EQ(late.client.self()->seat, 3);
}

TEST_F(Booked, WhoeverLeavesIsNamedAndCannotComeBack) {
    book("5", true, {0, 1, 2, 3}, "2");
    std::vector<Visitor*> players;
    players.reserve(4);
    for (int seat = 0; seat < 4; ++seat) players.push_back(&network_.arrive(holder_of(seat)));
    ASSERT_TRUE(network_.run_until_playing());
    const int team = players[0]->client.self()->team;
    const int mate = players[1]->client.self()->team == team ? 1 : 2;
    const test::VisitorPlan leaver = players[0]->plan;
    network_.remove(*players[0]);
    network_.run(0.2);
    EXPECT_THAT(network_.host->bookings().at(0).left, ElementsAre(0));
    EXPECT_EQ(network_.arrive(leaver).ending(), Reason::bad_ticket);

    network_.remove(*players[mate]);
    EXPECT_THAT(settlement(1).left, ElementsAre(0, mate));
    EXPECT_TRUE(is_free_again());
}

TEST_F(Booked, OneWhoIsCutOffMayReturnButNotLeaveItToABot) {
    book("5", true);
    Visitor& crashed = network_.arrive(holder_of(0));
    network_.arrive(holder_of(1));
    ASSERT_TRUE(network_.run_until_playing());
    crashed.frozen = true;
    network_.run(3);
    Visitor& back = network_.arrive(crashed.plan);
    ASSERT_TRUE(network_.run_until([&] { return back.is_playing(); }));
    EXPECT_THAT(network_.host->bookings().at(0).left, IsEmpty());

    back.client.set_away(true);
    EXPECT_THAT(settlement(120).left, ElementsAre(0));
}

TEST(Attendance, ARaceIsPlacedByTimeAndAFinisherMayGo) {
    Attendance race({.seats = {0, 1, 2, 3, 4}, .ranked = true}, {0, 1, 2, 3, 4});
    for (int seat = 0; seat < 5; ++seat) race.arrive(seat);
    const Outcome outcome{.score = {9, 9, 4, 9, 7}, .winner = 1, .times_ms = {31'000, 30'000, 0, 30'500, 0}};
    race.excuse_finishers(outcome);
    race.depart(1, false);
    race.depart(2, false);
    race.depart(3, true);
    race.mind(0, 2 * seat_kept_s);

    const BookingReport report = race.conclude(&outcome);
    EXPECT_THAT(report.places, ElementsAre(2, 0, 4, 1, 3));
    EXPECT_THAT(report.left, ElementsAre(2));
}

}  // namespace
}  // namespace recess::net
