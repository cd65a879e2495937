#include "tests/net/support.hpp"
#include "tests/voice/tones.hpp"
#include "voice/receiver.hpp"
#include "voice/transmitter.hpp"

namespace recess::net {
namespace {

Visitor& person(Network& network, const std::string& name) {
    return network.arrive({.options = {.name = name}, .plays = false});
}

std::vector<std::string> lines_heard(Visitor& visitor) {
    std::vector<std::string> lines;
    for (const ChatLine& line : visitor.client.take_chat()) {
        if (line.speaker != no_member)
            lines.push_back(fmt::format("{}: {}", line.name.view(), line.text.view()));
    }
    return lines;
}

TEST(Lobby, TeamsStayEvenUnlessTheHostAllowsOtherwise) {
    Network network(hoops_host("1"));
    Visitor& ada = person(network, "Ada");
    Visitor& ben = person(network, "Ben");
    EXPECT_EQ(ada.client.self()->team, 0);
    EXPECT_EQ(ben.client.self()->team, 1);

    const auto ben_asks_for = [&](int team) {
        ben.client.choose_team(team);
        network.run(0.2);
        return ada.client.lobby()->find(ben.client.self()->id)->team;
    };
    EXPECT_EQ(ben_asks_for(0), 1);
    EXPECT_EQ(ben_asks_for(5), 1);
    network.host->set_balanced(false);
    EXPECT_EQ(ben_asks_for(0), 0);
    EXPECT_EQ(ben_asks_for(no_team), no_team);
}

TEST(Lobby, ChatReachesItsAudienceInOrderAsPlainText) {
    Network network(hoops_host("1"));
    Visitor& ada = network.arrive(
        {.options = {.name = "A\x1b[2Jda\n"}, .impairment = {.delay_s = 0.1, .jitter_s = 0.05, .loss = 0.3}});
    Visitor& rival = person(network, "Ben");
    Visitor& mate = person(network, "Cy");
    ada.client.say("héllo {} %s", Audience::all);
    ada.client.say("go left", Audience::team);
    ada.client.say("\x1b]0;title\x07\xff", Audience::all);
    ada.client.say(std::string(1000, 'x'), Audience::all);
    network.run(5);

    const std::vector<std::string> heard = lines_heard(mate);
    ASSERT_EQ(heard.size(), 4U);
    EXPECT_EQ(heard[0], "A?[2Jda?: héllo {} %s");
    EXPECT_THAT(heard[1], testing::EndsWith("go left"));
    EXPECT_THAT(heard[3], testing::EndsWith(": " + std::string(max_chat_bytes, 'x')));
    EXPECT_THAT(lines_heard(rival), testing::ElementsAre(heard[0], heard[2], heard[3]));
    EXPECT_EQ((heard[2] + network.log).find_first_of("\x1b\x07\xff"), std::string::npos);
}

TEST(Lobby, AFloodOfChatIsHeldBack) {
    Network network(hoops_host("1"));
    Visitor& ada = person(network, "Ada");
    Visitor& ben = person(network, "Ben");
    for (int i = 0; i < 30; ++i) ada.client.say("spam", Audience::all);
    network.run(0.5);
    EXPECT_EQ(lines_heard(ben).size(), 5U);
    EXPECT_TRUE(ada.is_in());
}

TEST(Lobby, PlayersWhoKeepChangingTheirMindsDoNotFloodTheOthers) {
    Network network(hoops_host("1"));
    const Visitor& calm = person(network, "Calm");
    for (int i = 0; i < 5; ++i) person(network, std::string(32, 'f'));
    for (int round = 0; round <= 100; ++round) {
        for (Visitor& visitor : network.visitors) {
            if (&visitor != &calm) visitor.client.set_ready(round % 2 == 0);
        }
        network.run(0.1);
    }
    network.run(0.3);
    EXPECT_EQ(std::ranges::count(calm.client.lobby()->members, true, &Member::ready), 5);
    EXPECT_LT(calm.client.statistics().traffic.bytes_received, 40'000);
}

TEST(Lobby, TheOthersHearAtOnceWhenSomebodyLeaves) {
    Network network(hoops_host("1"));
    Visitor& ada = person(network, "Ada");
    network.remove(network.arrive({.options = {.name = "Ben"}, .direct = true}));
    network.run(0.1);
    EXPECT_EQ(ada.client.lobby()->members.size(), 1U);
    EXPECT_EQ(ada.client.take_chat().back().text.view(), "Ben left.");
}

TEST(Lobby, EverybodyLoadsPlaysAndHasARematchOnTheNextMapOverOneConnection) {
    HostOptions options = hoops_host("0.01");
    options.rotation.push_back(options.rotation[0]);
    options.rotation[1].options.named["team-size"] = "2";
    Network network(options);
    Visitor& quick = network.arrive({.impairment = poor_network});
    Visitor& slow = person(network, "Slow");
    const int id = slow.client.self()->id;
    network.run(1);
    EXPECT_EQ(quick.client.lobby()->phase, Phase::lobby);
    EXPECT_EQ(quick.client.lobby()->bill.mode.view(), "3v3");

    network.host->start();
    network.run(3);
    EXPECT_EQ(quick.client.lobby()->phase, Phase::loading);
    EXPECT_FALSE(quick.is_playing());
    slow.plan.plays = true;
    ASSERT_TRUE(network.run_to_the_end());

    network.run(1);
    for (Visitor& visitor : network.visitors) visitor.client.set_ready(true);
    network.run(2);
    EXPECT_EQ(slow.client.lobby()->phase, Phase::playing);
    EXPECT_EQ(slow.client.lobby()->bill.mode.view(), "2v2");
    EXPECT_EQ(slow.client.self()->id, id);
    ASSERT_TRUE(network.run_until([&] { return network.results.size() == 2; }, 300));
    ASSERT_TRUE(network.run_until([&] { return quick.client.lobby()->phase == Phase::lobby; }));
    for (const Visitor& visitor : network.visitors) expect_undisturbed(network, visitor);
    EXPECT_EQ(quick.client.match(), nullptr);
}

TEST(Lobby, OneWhoNeverLoadsDoesNotHoldUpTheMatch) {
    Network network(hoops_host("1"));
    const Visitor& quick = network.arrive();
    const Visitor& stuck = person(network, "Stuck");
    network.host->start();
    ASSERT_TRUE(network.run_until([&] { return quick.is_playing(); }));
    network.run(2);
    EXPECT_TRUE(network.roster.seats[stuck.client.self()->seat].bot);

    network.host->stop();
    network.run(0.2);
    EXPECT_EQ(stuck.client.lobby()->phase, Phase::lobby);
    EXPECT_EQ(stuck.client.match(), nullptr);
}

TEST(Voice, AToneSpokenIntoOneClientComesOutOfAnother) {
    constexpr double hz = 440;
    constexpr int frames = 100;
    Network network(hoops_host("1", 3));
    Visitor& speaker = network.arrive({.impairment = poor_network});
    Visitor& rival = network.arrive({.impairment = poor_network});
    Visitor& mate = network.arrive({.impairment = poor_network});
    ASSERT_TRUE(network.run_until_playing());

    voice::Transmitter transmitter;
    voice::Receiver receiver;
    int heard = 0;
    for (int frame = 0; frame < frames; ++frame) {
        for (const Buffer& packet : transmitter.feed(voice::tone_frame(frame, hz), true)) {
            speaker.client.send_voice(packet, Audience::team);
        }
        network.run(0.02 - Network::step_s / 2);
        for (const VoiceFrame& arrived : mate.client.take_voice()) {
            EXPECT_EQ(arrived.speaker, speaker.client.self()->id);
            receiver.receive(arrived.speaker, arrived.bytes);
        }
        heard += voice::sounds_like(receiver.mix(), hz) ? 1 : 0;
    }
    EXPECT_GT(heard, frames * 3 / 4);  // The first 0.3 s is the way there.
    EXPECT_TRUE(rival.client.take_voice().empty());
    EXPECT_TRUE(speaker.client.take_voice().empty());
}

}  // namespace
}  // namespace recess::net
