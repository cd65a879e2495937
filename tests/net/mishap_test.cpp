// Something goes wrong for one player, and the others play on.

#include "games/hoops/rules/game.hpp"
#include "tests/net/support.hpp"

namespace recess::net {
namespace {

class Mishap : public testing::Test {
protected:
    void begin(const std::string& minutes) {
        network.emplace(hoops_host(minutes, 2));
        bystander = &network->add({.options = {.name = "Bystander"}, .impairment = poor_network});
        victim = &network->add({.options = {.name = "Victim"}, .impairment = poor_network});
        ASSERT_TRUE(network->run_until_playing());
        network->run(2);
        seat = victim->bot.match()->seat();
    }

    void finish() {
        ASSERT_TRUE(network->run_to_the_end());
        expect_undisturbed(*network, *bystander);
        EXPECT_LT(bystander->bot.late_share(), 0.02);
    }

    void cut_off_for(double seconds) {
        victim->relay.impairment.loss = 1;
        network->run(seconds);
        victim->relay.impairment = poor_network;
    }

    const Seat& victims_seat() const { return network->roster.seats[seat]; }

    std::optional<Network> network;
    Visitor* bystander = nullptr;
    Visitor* victim = nullptr;
    int seat = no_seat;
};

TEST_F(Mishap, ABotCoversAFiveSecondOutageAndNoTickIsMissed) {
    begin("0.2");
    int next_tick = victim->bot.match()->confirmed_tick() + 1;
    victim->bot.match()->on_tick = [&](const match::Tick& tick) { EXPECT_EQ(tick.number, next_tick++); };
    cut_off_for(5);
    EXPECT_TRUE(victims_seat().bot);
    network->run(2);
    EXPECT_FALSE(victims_seat().bot);
    EXPECT_LT(victim->client.statistics().prediction.ticks_ahead, 40);
    finish();
    expect_undisturbed(*network, *victim);
}

TEST_F(Mishap, AClientThatHangsCatchesUp) {
    begin("0.25");
    victim->frozen = true;
    network->run(12);
    victim->frozen = false;
    network->run(2);
    EXPECT_FALSE(victims_seat().bot);
    finish();
    expect_undisturbed(*network, *victim);
}

TEST_F(Mishap, ACorruptedStateIsNoticedLoggedAndHealed) {
    begin("0.1");
    const_cast<Value&>(victim->bot.match()->confirmed()).as<hoops::State>().score[0] += 7;
    finish();
    EXPECT_EQ(result_of(*victim), network->results[0]);
    EXPECT_EQ(victim->bot.statistics().prediction.desyncs, 1);
    EXPECT_EQ(victim->bot.statistics().prediction.resyncs, 1);
    EXPECT_THAT(network->log, HasSubstr("Victim's state differed from the host's"));
}

TEST_F(Mishap, AClientWhoseAddressChangesStaysInTheMatch) {
    begin("0.1");
    const Address before = victim->relay.outside();
    victim->relay.change_address();
    ASSERT_NE(victim->relay.outside(), before);
    network->run(2);
    EXPECT_EQ(network->host->address_of(victim->client.self()->id), victim->relay.outside());
    finish();
    expect_undisturbed(*network, *victim);
}

TEST_F(Mishap, ASilentClientIsDroppedAndGetsItsSeatBackOnReturning) {
    begin("0.35");
    cut_off_for(16);
    EXPECT_EQ(victim->ending(), Reason::timed_out);
    EXPECT_THAT(network->log, HasSubstr("Victim lost the connection"));
    EXPECT_EQ(bystander->client.lobby()->members.size(), 1U);
    EXPECT_TRUE(victims_seat().bot);

    const Visitor& stranger = network->arrive();
    EXPECT_NE(stranger.client.self()->seat, seat);
    const Visitor& returned = network->arrive(victim->plan);
    EXPECT_EQ(returned.client.self()->seat, seat);
    finish();
    EXPECT_FALSE(victims_seat().bot);
    expect_undisturbed(*network, returned);
}

TEST_F(Mishap, AKilledClientThatRestartsAtOnceReplacesItsGhost) {
    begin("0.1");
    const test::VisitorPlan plan = victim->plan;
    network->remove(*victim);
    const Visitor& restarted = network->arrive(plan);
    EXPECT_EQ(restarted.client.self()->seat, seat);
    EXPECT_EQ(restarted.client.self()->name.view(), "Victim");
    EXPECT_EQ(network->lobby().members.size(), 2U);
    finish();
    expect_undisturbed(*network, restarted);
}

TEST_F(Mishap, AKilledClientDoesNotHoldUpTheEnd) {
    begin("0.05");
    network->remove(*victim);
    finish();
    EXPECT_TRUE(victims_seat().bot);
    EXPECT_TRUE(network->run_until([&] { return network->lobby().phase == Phase::lobby; }));
}

TEST_F(Mishap, EverybodyIsToldWhenTheHostCloses) {
    begin("1");
    network->host.reset();
    network->run(1);
    for (const Visitor& visitor : network->visitors) EXPECT_EQ(visitor.ending(), Reason::host_closed);
}

TEST_F(Mishap, AHostThatWasSuspendedDoesNotRaceToCatchUp) {
    begin("0.1");
    const auto ticks = network->host->statistics().ticks;
    network->now_s += 3;
    for (Visitor& visitor : network->visitors) visitor.next_frame_s += 3;
    network->run(1);
    EXPECT_NEAR(network->host->statistics().ticks - ticks, hoops::tick_rate, 2);
    ASSERT_TRUE(network->run_to_the_end());
    for (const Visitor& visitor : network->visitors) expect_undisturbed(*network, visitor);
}

TEST_F(Mishap, TamperedAndReplayedDatagramsChangeNothing) {
    begin("0.05");
    Socket eavesdropper(Address::loopback(0));
    Random random;
    std::vector<Buffer> heard;
    victim->relay.tap = [&](Buffer& bytes, bool to_host) {
        if (random.chance(0.1F)) bytes[random.below(static_cast<int>(bytes.size()))] ^= 1 << random.below(8);
        if (!to_host) return;
        heard.push_back(bytes);
        if (heard.size() > 30) eavesdropper.send(network->address, heard[heard.size() - 30]);
    };
    finish();
    expect_undisturbed(*network, *victim);
    EXPECT_GE(network->host->statistics().ignored_datagrams, std::ssize(heard) * 8 / 10);
    EXPECT_FALSE(eavesdropper.receive());
}

}  // namespace
}  // namespace recess::net
