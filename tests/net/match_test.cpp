// Whole matches, over networks from poor to dreadful.

#include <list>

#include <replay/file_store.hpp>

#include "games/hoops/rules/game.hpp"
#include "match/recording.hpp"
#include "match/rerun.hpp"
#include "tests/net/support.hpp"

namespace recess::net {
namespace {

/// Records a visitor's match as the game does.
struct Camcorder {
    Camcorder(Visitor& visitor, const std::string& path) : file(path) {
        visitor.bot.on_match = [this](OnlineMatch& match) {
            recording.emplace(match.rules(), match.setup(), std::vector<replay::Store*>{&file});
            match.on_tick = [this](const match::Tick& tick) { recording->add(tick); };
        };
    }

    match::Rerun rerun(const Rules& rules) {
        recording->finish();
        return match::rerun(rules, file);
    }

    replay::FileStore file;
    std::optional<match::Recording> recording;
};

void add_visitors(Network& network, int count, const test::Impairment& impairment) {
    for (int i = 0; i < count; ++i) network.add({.impairment = impairment});
}

TEST(OnlineMatch, ARaceADogfightAndAPartyGoWellOverAPoorNetworkAndTheirReplaysVerify) {
    const std::vector<Fixture> fixtures{
        {&catalog::game("trail"), {.named = {{"track", "line"}}}},
        {&catalog::game("orbit"), {.named = {{"minutes", "0.4"}, {"ships", "4"}}}},
        {&catalog::game("orbit"), {.named = {{"minutes", "0.3"}, {"mode", "waves"}}}},
        {&catalog::game("hoops"),
         {.named = {{"minutes", "0.4"}, {"map", "moon"}, {"party", "mayhem,three-teams"}}}}};
    for (const Fixture& fixture : fixtures) {
        const test::Scratch folder;
        HostOptions options = hoops_host("1", 2);
        options.rotation = {fixture};
        Network network(options);
        add_visitors(network, 2, poor_network);
        Camcorder camcorder(network.visitors.front(), folder / "guest");
        ASSERT_TRUE(network.run_to_the_end());

        for (const Visitor& visitor : network.visitors) {
            expect_undisturbed(network, visitor);
            EXPECT_LT(visitor.bot.late_share(), 0.02);
            EXPECT_LT(visitor.bot.correction_m(0.5), 0.01);
        }
        EXPECT_EQ(camcorder.rerun(*fixture.rules).hash, network.results[0].hash);
    }
}

TEST(OnlineMatch, SixPlayWellOverAPoorNetworkAndEachOnesReplayVerifies) {
    const test::Scratch folder;
    Network network(hoops_host("0.6", 6));
    add_visitors(network, 6, poor_network);
    std::list<Camcorder> camcorders;
    for (Visitor& visitor : network.visitors)
        camcorders.emplace_back(visitor, folder / std::to_string(camcorders.size()));
    ASSERT_TRUE(network.run_to_the_end());

    EXPECT_THAT(network.results[0].score, testing::Contains(testing::Gt(0)));
    for (const Seat& seat : network.roster.seats) EXPECT_FALSE(seat.bot);
    for (const Visitor& visitor : network.visitors) {
        expect_undisturbed(network, visitor);
        const Statistics& statistics = visitor.bot.statistics();
        EXPECT_NEAR(statistics.traffic.rtt_s, 0.15, 0.03);
        EXPECT_GT(statistics.prediction.inputs, network.results[0].ticks - 60);
        EXPECT_LT(visitor.bot.late_share(), 0.02);
        EXPECT_LT(visitor.bot.correction_m(0.5), 0.01);
        EXPECT_LT(visitor.bot.correction_m(0.99), 0.35);
    }
    for (Camcorder& camcorder : camcorders) {
        const match::Rerun rerun = camcorder.rerun(catalog::game("hoops"));
        EXPECT_EQ(rerun.hash, network.results[0].hash);
        EXPECT_TRUE(rerun.from_start);
    }
}

TEST(OnlineMatch, EveryGamePlaysThroughItsRulesAlone) {
    for (const Rules* rules : catalog::games()) {
        SCOPED_TRACE(rules->info().name);
        Network network({.rotation = {{rules}}, .bind = Address::loopback(0), .min_players = 1});
        Visitor& player = network.add({.impairment = poor_network});
        std::vector<std::uint64_t> hashes;
        network.on_tick = [&](const match::Match& match) { hashes.push_back(match.hash()); };
        network.run(15);

        ASSERT_TRUE(player.is_playing());
        const test::Result seen = result_of(player);
        EXPECT_GT(seen.ticks, 10 * rules->info().tick_rate);
        EXPECT_EQ(seen.hash, hashes.at(seen.ticks - 1));
        EXPECT_EQ(player.bot.statistics().prediction.resyncs, 0);
        EXPECT_LT(player.bot.late_share(), 0.02);
    }
}

TEST(OnlineMatch, TwoFightADuelOverAPoorNetworkAndItsReplayVerifies) {
    const test::Scratch folder;
    const Rules& duel = catalog::game("duel");
    Network network({.rotation = {{&duel}}, .bind = Address::loopback(0), .min_players = 2});
    add_visitors(network, 2, poor_network);
    Camcorder camcorder(network.visitors.front(), folder / "duel");
    ASSERT_TRUE(network.run_to_the_end());

    EXPECT_THAT(network.results[0].score, testing::Contains(2));
    for (const Visitor& visitor : network.visitors) expect_undisturbed(network, visitor);
    EXPECT_EQ(camcorder.rerun(duel).hash, network.results[0].hash);
}

TEST(OnlineMatch, FinishesWhenLossComesInBursts) {
    Network network(hoops_host("0.25", 3));
    test::Impairment bursty = poor_network;
    bursty.burst_s = 0.2;
    add_visitors(network, 3, bursty);
    ASSERT_TRUE(network.run_to_the_end());
    for (const Visitor& visitor : network.visitors) {
        expect_undisturbed(network, visitor);
        EXPECT_LT(visitor.bot.late_share(), 0.15);
    }
}

TEST(OnlineMatch, FinishesAt300MsWithAFifthLost) {
    Network network(hoops_host("0.2", 6));
    add_visitors(network, 6, {.delay_s = 0.15, .jitter_s = 0.02, .loss = 0.2, .duplicates = 0.02});
    ASSERT_TRUE(network.run_to_the_end());
    for (const Visitor& visitor : network.visitors) {
        expect_undisturbed(network, visitor);
        EXPECT_LT(visitor.bot.late_share(), 0.05);
    }
}

TEST(OnlineMatch, SlowAndFastMachinesBothGetTheirInputsInOnTime) {
    Network network(hoops_host("0.2", 2));
    network.add({.impairment = poor_network, .frame_s = 1.0 / 12});
    const Visitor& fast = network.add({.impairment = poor_network, .frame_s = 1.0 / 240});
    const double began_s = network.now_s;
    ASSERT_TRUE(network.run_to_the_end());
    for (const Visitor& visitor : network.visitors) {
        expect_undisturbed(network, visitor);
        EXPECT_LT(visitor.bot.late_share(), 0.1);
    }
    EXPECT_LT(fast.bot.statistics().traffic.bytes_sent / (network.now_s - began_s), 6000);
}

TEST(OnlineMatch, TheClockFollowsTheRoundTripUpAndDown) {
    Network network(hoops_host("5", 1));
    Visitor& player = network.add({.impairment = {.delay_s = 0.02}});
    const auto ahead_after = [&](double delay_s) {
        player.relay.impairment.delay_s = delay_s;
        network.run(10);
        const auto late = player.client.statistics().prediction.late_inputs;
        network.run(2);
        EXPECT_EQ(player.client.statistics().prediction.late_inputs, late);
        return player.client.statistics().prediction.ticks_ahead / double{hoops::tick_rate};
    };
    // The round trip, and no more than a few frames.
    EXPECT_NEAR(ahead_after(0.02), 0.04 + 0.03, 0.03);
    EXPECT_NEAR(ahead_after(0.12), 0.24 + 0.03, 0.03);
    EXPECT_NEAR(ahead_after(0.02), 0.04 + 0.03, 0.03);
}

TEST(OnlineMatch, AnOwnInputShowsOnTheNextFrame) {
    Network network(hoops_host("1", 1));
    Visitor& player = network.add({.impairment = poor_network});
    ASSERT_TRUE(network.run_until_playing());
    OnlineMatch& match = *player.client.match();
    Value input = Value::of(hoops::Input{});
    match.controls = [&](const Value&) -> const Value& { return input; };
    ASSERT_TRUE(
        network.run_until([&] { return match.confirmed().as<hoops::State>().phase == hoops::Phase::live; }));

    const auto speed = [&] {
        return length(match.show().state.as<hoops::State>().players[match.seat()].velocity);
    };
    ASSERT_EQ(speed(), 0);
    input.as<hoops::Input>().move_right = 1;
    std::optional<float> next_frame;
    player.on_frame = [&] { next_frame = speed(); };
    network.run_until([&] { return next_frame.has_value(); });
    EXPECT_GT(next_frame, 0);
}

TEST(OnlineMatch, ThePictureNeverRunsBackAndShowsEachBasketOnce) {
    Network network(hoops_host("0.6", 1));
    const auto count_in = [](const Values& events, auto kind) {
        return std::ranges::count_if(events.as<hoops::Event>(), [](const hoops::Event& event) {
            return std::holds_alternative<decltype(kind)>(event);
        });
    };
    std::ptrdiff_t baskets = 0;
    std::ptrdiff_t shots = 0;
    network.on_tick = [&](const match::Match& match) {
        baskets += count_in(match.events(), hoops::Basket{});
        shots += count_in(match.events(), hoops::Shot{});
    };

    Visitor& player = network.add({.impairment = poor_network});
    std::ptrdiff_t baskets_shown = 0;
    std::ptrdiff_t shots_shown = 0;
    double time_s = 0;
    player.on_frame = [&] {
        if (!player.is_playing()) return;
        const Shown shown = player.client.match()->show();
        baskets_shown += count_in(shown.events, hoops::Basket{});
        shots_shown += count_in(shown.events, hoops::Shot{});
        EXPECT_GE(shown.time_s, std::exchange(time_s, shown.time_s));
        EXPECT_EQ(shown.state.as<hoops::State>().score,
                  player.client.match()->confirmed().as<hoops::State>().score);
    };
    ASSERT_TRUE(network.run_to_the_end());
    EXPECT_GT(baskets, 0);
    EXPECT_EQ(baskets_shown, baskets);
    EXPECT_GE(shots_shown, shots);
    EXPECT_LE(shots_shown, shots + 1);  // A guess may be wrong.
}

TEST(OnlineMatch, ALatecomerTakesABotsSeatAndASpectatorWatches) {
    const test::Scratch folder;
    Network network(hoops_host("0.2", 1));
    network.add();
    network.run(6);
    Visitor& late = network.add({.options = {.name = "Late"}, .impairment = poor_network});
    Camcorder camcorder(late, folder / "late");
    const Visitor& spectator = network.add({.options = {.spectate = true}, .impairment = poor_network});
    ASSERT_TRUE(network.run_to_the_end());

    for (const Visitor& visitor : network.visitors) expect_undisturbed(network, visitor);
    const Seat& seat = network.roster.seats[late.bot.match()->seat()];
    EXPECT_EQ(seat.name.view(), "Late");
    EXPECT_FALSE(seat.bot);
    EXPECT_EQ(seat.team, 1);
    EXPECT_EQ(spectator.bot.match()->seat(), no_seat);
    EXPECT_EQ(spectator.bot.match()->roster().seats[late.bot.match()->seat()].name.view(), "Late");

    const match::Rerun rerun = camcorder.rerun(catalog::game("hoops"));
    EXPECT_EQ(rerun.hash, network.results[0].hash);
    EXPECT_FALSE(rerun.from_start);
}

TEST(OnlineMatch, ASpectatorMayTakeASeatAndABotMindsItWhileTheyAreAway) {
    Network network(hoops_host("1", 0));
    Visitor& visitor = network.add({.options = {.spectate = true}, .impairment = poor_network});
    ASSERT_TRUE(network.run_until_playing());
    visitor.client.choose_team(1);
    network.run(2);
    const int seat = visitor.bot.match()->seat();
    ASSERT_NE(seat, no_seat);
    EXPECT_FALSE(network.roster.seats[seat].bot);

    for (const bool away : {true, false}) {
        visitor.client.set_away(away);
        network.run(2);
        EXPECT_EQ(network.roster.seats[seat].bot, away);
    }
    EXPECT_LT(visitor.bot.late_share(), 0.05);
}

}  // namespace
}  // namespace recess::net
