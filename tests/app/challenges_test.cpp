#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <ctime>
#include <filesystem>
#include <stdexcept>

#include <replay/file_store.hpp>

#include "app/challenges/best_heats.hpp"
#include "app/challenges/challenge_menu.hpp"
#include "app/challenges/challenge_results.hpp"
#include "app/profile/careers.hpp"
#include "app/replays/theatre/theatre.hpp"
#include "core/files.hpp"
#include "match/rerun.hpp"
#include "tests/app/front/visitor.hpp"
#include "tests/app/harness.hpp"

namespace recess::app {
namespace {

constexpr hoops::Heat defending_heat{hoops::Challenge::defending};

class ChallengeMenus : public testing::TestWithParam<input::Device> {
protected:
    ChallengeMenus() {
        open_challenges(client_);
        visitor_.wait(0.3F);
    }

    /// A bot takes over after the player has idled. Returns the score, with the results on the screen.
    int finish(float idle_s) {
        ChallengeScreen* run = visitor_.sees<ChallengeScreen>();
        if (run == nullptr) throw std::logic_error("no challenge is under way");
        run->live().skip(idle_s);
        run->live().set_away(true);
        run->live().skip(hoops::to_seconds(hoops::longest_challenge_ticks) - idle_s);
        visitor_.wait(2.2F);
        return run->result().score;
    }

    void press(std::string_view label) {
        visitor_.choose(label);
        visitor_.wait(2 * Client::longest_frame_s);
    }

    Client client_{{.size = {320, 180}, .quality = gfx::Quality::low}, Purpose::screenshot};
    BestHeats& bests_ = client_.kept<BestHeats>();
    Visitor visitor_{client_, GetParam()};
};

TEST_P(ChallengeMenus, TheBestRunIsKeptWithItsProofAndComesBackAsAGhost) {
    press("Defending");
    ASSERT_NE(visitor_.sees<ChallengeScreen>(), nullptr);
    EXPECT_EQ(visitor_.sees<ChallengeScreen>()->ghost(), nullptr);
    const int best = finish(0);
    ASSERT_NE(visitor_.sees<ChallengeResults>(), nullptr);
    EXPECT_EQ(bests_.score(defending_heat), best);

    press("Try again");
    ASSERT_NE(visitor_.sees<ChallengeScreen>(), nullptr);
    EXPECT_NE(visitor_.sees<ChallengeScreen>()->ghost(), nullptr);
    EXPECT_LT(finish(50), best);
    EXPECT_EQ(BestHeats(client_).score(defending_heat), best);
    EXPECT_TRUE(match::rerun(challenge_rules(), replay::FileStore(bests_.file(defending_heat))).from_start);

    const Careers& careers = client_.kept<Careers>();
    EXPECT_GT(careers.current().experience, 0);
    EXPECT_EQ(careers.career().history.size(), 2U);
    EXPECT_EQ(careers.career().games.at("challenge").statistics.at("defending").record, best);
    EXPECT_FALSE(careers.career().games.contains("hoops")) << "a match's averages are its own";

    press("Back");
    visitor_.click("Watch your best");
    visitor_.wait(2 * Client::longest_frame_s);
    EXPECT_NE(visitor_.sees<Theatre>(), nullptr);
}

TEST_P(ChallengeMenus, ADamagedRecordIsSetAsideAndALeftRunIsNotKept) {
    std::filesystem::path file = bests_.file(defending_heat);
    write_file(file, "not a replay");
    press("Defending");
    ASSERT_NE(visitor_.sees<ChallengeScreen>(), nullptr);
    visitor_.sees<ChallengeScreen>()->live().skip(5);
    visitor_.sees<ChallengeScreen>()->rematch();
    visitor_.wait(2 * Client::longest_frame_s);
    EXPECT_EQ(read_file(file, 100), "not a replay");

    const int score = finish(55);
    EXPECT_EQ(BestHeats(client_).score(defending_heat), score);
    EXPECT_EQ(read_file(file.replace_extension(".unread"), 100), "not a replay");
}

TEST_P(ChallengeMenus, ANewDailyRecordClearsAwayThoseOfOverAWeekAgoAndNothingElse) {
    const auto days_ago = [](std::time_t days) {
        return hoops::daily_heat(std::time(nullptr) - days * 86400);
    };
    for (const hoops::Heat& heat : {days_ago(2), days_ago(9), days_ago(400), defending_heat})
        write_file(bests_.file(heat), "a record");
    press("Daily");
    finish(58);
    for (const hoops::Heat& heat : {days_ago(2), defending_heat}) EXPECT_TRUE(exists(bests_.file(heat)));
    for (const hoops::Heat& heat : {days_ago(9), days_ago(400)}) EXPECT_FALSE(exists(bests_.file(heat)));
}

INSTANTIATE_TEST_SUITE_P(ByDevice, ChallengeMenus, testing::Values(input::Device::desk, input::Device::pad));

TEST(ChallengeCommands, TheDailyOneIsSimulatedAndVerifiedButTakesNoSeed) {
    const Scratch folder;
    const Ended ran = run_command(folder, "recess sim hoops --challenge daily --record run.replay --json");
    EXPECT_THAT(ran.out, testing::ContainsRegex(R"("seed":[0-9]{8},.*"score":\[[0-9]+\],"winner":null)"));
    EXPECT_EQ(run_command(folder, "recess replay verify run.replay").code, 0);
    const Ended seeded = run_command(folder, "recess sim hoops --challenge daily --seed 4");
    EXPECT_EQ(seeded.code, 1);
    EXPECT_THAT(seeded.err, testing::HasSubstr("--seed"));
}

}  // namespace
}  // namespace recess::app
