#include <gtest/gtest.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>

#include "core/files.hpp"
#include "profile/store.hpp"
#include "tests/support/scratch.hpp"

namespace recess::profile {
namespace {

/// Worth 20 + 60, and half as much again if it is won.
Played match_of(int points, Result result = Result::lost) {
    return {
        .game = "hoops", .seconds = 180, .result = result, .statistics = {{"points", points}, {"shots", 1}}};
}

class Profiles : public testing::Test {
protected:
    void play_one_and_back_up() {
        Vault vault(home_.path());
        record(vault, last_chosen(vault, "Ada", 3), match_of(7));
        vault.back_up();
    }

    /// Another copy of the game, which plays and saves.
    pid_t start_player(int matches) {
        const pid_t child = fork();
        if (child != 0) return child;
        Vault vault(home_.path());
        const int id = last_chosen(vault, "Ada", 3);
        for (int match = 0; match < matches; ++match) {
            record(vault, id, match_of(2));
            vault.back_up();
        }
        _exit(vault.trouble().empty() ? 0 : 1);
    }

    std::string bytes(const std::string& name) const { return read_file(home_ / name, 1 << 24); }

    test::Scratch home_;
};

TEST_F(Profiles, KeepTheirOwnCareersAndNamesStayText) {
    const std::string name = "O'Neil\"; DROP-- %s {} 🏀";
    {
        Vault vault(home_.path());
        const int ada = last_chosen(vault, "Ada", looks::last);
        for (const Played& match : {match_of(4, Result::won), match_of(9, Result::won), match_of(1)})
            record(vault, ada, match);
        choose(vault, create(vault, name, 0));
    }
    Vault vault(home_.path());
    const std::vector<Profile> all = list(vault);
    ASSERT_EQ(all.size(), 2U);
    EXPECT_EQ(all[0].look, looks::last);
    EXPECT_EQ(all[0].experience, 120 + 120 + 80);
    EXPECT_EQ(all[1].name, name);
    EXPECT_NE(all[1].token, all[0].token);
    EXPECT_EQ(last_chosen(vault, "", 0), all[1].id);
    EXPECT_TRUE(career_of(vault, all[1].id).history.empty());
    GameCareer hoops = career_of(vault, all[0].id).games["hoops"];
    EXPECT_EQ(std::tuple(hoops.played, hoops.won, hoops.streak, hoops.best_streak), std::tuple(3, 2, 0, 2));
    EXPECT_EQ(hoops.statistics["points"].total, 14);
    EXPECT_EQ(hoops.statistics["points"].record, 9);
    erase(vault, all[0].id);
    EXPECT_EQ(vault.database().number("SELECT count(*) FROM statistics"), 0);
    EXPECT_THROW(record(vault, all[0].id, match_of(1)), Error);
}

TEST_F(Profiles, AKillAtAnyMomentLeavesWholeMatches) {
    int played = 0;
    for (unsigned round = 0; round < 60 || played < 20; ++round) {
        const pid_t child = start_player(100'000);
        usleep(round * 500);
        kill(child, SIGKILL);
        waitpid(child, nullptr, 0);
        Vault vault(home_.path());
        ASSERT_EQ(vault.trouble(), "");
        GameCareer hoops = career_of(vault, last_chosen(vault, "Ada", 3)).games["hoops"];
        ASSERT_GE(hoops.played, std::exchange(played, hoops.played));
        ASSERT_EQ(list(vault).front().experience, 80 * played);
        ASSERT_EQ(hoops.statistics["points"].total, 2 * played);
        ASSERT_EQ(hoops.statistics["shots"].total, played);
    }
}

TEST_F(Profiles, TwoCopiesAtOnceLoseNothing) {
    for (const pid_t child : {start_player(20), start_player(20)}) {
        int status = -1;
        waitpid(child, &status, 0);
        EXPECT_EQ(status, 0);
    }
    Vault vault(home_.path());
    ASSERT_EQ(list(vault).size(), 1U);
    EXPECT_EQ(list(vault).front().experience, 40 * 80);
}

TEST_F(Profiles, DamageIsSetAsideAndTheBackupOfferedUntilItIsAnswered) {
    play_one_and_back_up();
    const std::string good = bytes("profiles.db");
    int number = 0;
    for (const std::string& bad : {std::string("not a database"), std::string(), good.substr(0, 9000),
                                   good.substr(0, 4096) + std::string(good.size() - 4096, 'x')}) {
        home_.write("profiles.db", bad);
        EXPECT_TRUE(Vault(home_.path()).offers_backup());
        Vault vault(home_.path());
        ASSERT_TRUE(vault.offers_backup());
        vault.back_up();
        vault.settle_offer(true);
        EXPECT_EQ(list(vault).at(0).experience, 80);
        EXPECT_EQ(bytes("profiles.db.set-aside-" + std::to_string(++number)), bad);
    }
}

TEST_F(Profiles, ABackupThatIsDeclinedIsKept) {
    play_one_and_back_up();
    const std::string backup = bytes("profiles.backup.db");
    home_.write("profiles.db", "rubbish");
    Vault vault(home_.path());
    vault.settle_offer(false);
    EXPECT_TRUE(list(vault).empty());
    EXPECT_EQ(bytes("profiles.backup.db.set-aside-1"), backup);
}

TEST_F(Profiles, MigrateWhollyOrNotAtAllAndANewerFileIsLeftUntouched) {
    play_one_and_back_up();
    const std::string before = bytes("profiles.db");
    std::vector<const char*> steps(migrations().begin(), migrations().end());
    steps.insert(steps.end(),
                 {"CREATE TABLE seasons (year NOT NULL)", "INSERT INTO seasons SELECT NULL FROM profiles"});
    EXPECT_NE(Vault(home_.path(), steps).trouble(), "");
    EXPECT_EQ(bytes("profiles.db"), before);

    Vault running(home_.path());
    steps.pop_back();
    Vault newer(home_.path(), steps);
    EXPECT_EQ(newer.database().number("SELECT count(*) FROM seasons"), 0);
    EXPECT_EQ(list(newer).at(0).name, "Ada");

    const std::string migrated = bytes("profiles.db");
    EXPECT_THROW(rename(running, 1, "Bea"), Error);
    Vault older(home_.path());
    EXPECT_NE(older.trouble().find("newer version"), std::string::npos);
    record(older, last_chosen(older, "Guest", 0), match_of(1));
    older.back_up();
    EXPECT_EQ(bytes("profiles.db"), migrated);
}

TEST(Progress, AnOutcomeIsSeenFromOneSeat) {
    constexpr std::array<std::string_view, 1> columns{"points"};
    const GameInfo game{.name = "hoops", .tick_rate = 120, .statistics = columns};
    Outcome outcome{.score = {21, 18}, .winner = 0, .statistics = {{21}, {18}}};
    const Played lost = played_from(game, outcome, 1, 1, 1200);
    EXPECT_EQ(std::tuple(lost.result, lost.summary, lost.seconds, lost.statistics.at(0).second),
              std::tuple(Result::lost, std::string("18 – 21"), 10, 18));
    EXPECT_EQ(played_from(game, outcome, 0, 0, 1).result, Result::won);
    outcome.winner.reset();
    EXPECT_EQ(played_from(game, outcome, 0, 0, 1).result, Result::drawn);
}

TEST(Progress, AllGearButTheFirstOfEachKindIsEarned) {
    EXPECT_EQ(level_at(174).number, 2);
    EXPECT_EQ(level_at(175).number, 3);
    for (const looks::Part part : {looks::Part::shoes, looks::Part::ball, looks::Part::celebration}) {
        for (int choice = 0; choice < std::ssize(looks::choices(part)); ++choice)
            EXPECT_EQ(level_needed(part, choice) > 1, choice > 0);
    }
}

TEST(Looks, ChangingOnePartLeavesTheRest) {
    for (int look = 0; look < looks::last - 9'999'991; look += 9'999'991) {
        for (std::size_t index = 0; index < looks::parts.size(); ++index) {
            const auto part = static_cast<looks::Part>(index);
            const int changed = looks::with(look, part, 2);
            ASSERT_EQ(looks::choice(changed, part), 2);
            ASSERT_EQ(looks::with(changed, part, looks::choice(look, part)), look);
        }
    }
}

}  // namespace
}  // namespace recess::profile
