// Honest runs, from the player's folder to the board and back.

#include <replay/http_store.hpp>

#include "catalog/boards.hpp"
#include "catalog/catalog.hpp"
#include "core/files.hpp"
#include "hub_api/boards/outbox.hpp"
#include "match/rerun.hpp"
#include "tests/hub/boards/takes.hpp"

namespace recess::hub {
namespace {

using hub_api::BoardPeriod;
using RunStage = hub_api::RunNews::Stage;
using testing::HasSubstr;

constexpr std::int64_t a_day_ms = 86'400'000;

int time_ms_of(const Played& run) {
    return run.outcome.statistics[0][0];
}

std::string entry_target(std::int64_t entry) {
    return fmt::format("/v1/boards/replay?id={}", entry);
}

/// So that the day does not turn during a test.
void skip_to_noon(TestHub& hub) {
    hub.skip_ms(a_day_ms * 3 / 2 - hub.hub().now_ms() % a_day_ms);
}

void never_rerunning(Settings& settings) {
    settings.rerun_threads = 0;
    settings.most_runs_waiting = 6;
}

TEST(HubBoards, RanksWhatTheRerunGivesAndServesItToBeWatched) {
    TestHub hub(patiently);
    skip_to_noon(hub);
    const Entrant quick(hub, "'); DROP TABLE players;--");
    const Entrant slow(hub, "<b>Pip</b>");
    const Played quick_run = play_take({.key = quick.key});
    const Played slow_run = play_take({.key = slow.key, .skill = Skill::pro});
    EXPECT_EQ(slow.verdict(slow.send(slow_run.replay)).rank, 1);
    const hub_api::RunId entry = quick.send(quick_run.replay);
    const hub_api::RunVerdict verdict = quick.verdict(entry);
    EXPECT_EQ(std::tuple(verdict.score, verdict.is_best, verdict.rank, verdict.players),
              std::tuple(time_ms_of(quick_run), true, 1, 2));

    for (const BoardPeriod period : {BoardPeriod::all_time, BoardPeriod::today}) {
        const hub_api::BoardPage top =
            hub.client(std::nullopt)->ask(hub_api::get_scores, {"trail.line", period});
        ASSERT_EQ(top.scores.size(), 2U);
        EXPECT_EQ(top.scores[0].name, quick.name);
        EXPECT_EQ(top.scores[0].entry, entry.id);
        EXPECT_EQ(top.scores[1].name, slow.name);
        EXPECT_EQ(top.scores[1].score, time_ms_of(slow_run));
    }
    const hub_api::BoardQuery other_rules{.board = "trail.line", .version = 99};
    EXPECT_EQ(slow.client->ask(hub_api::get_scores, other_rules).players, 0);
    const replay::HttpStore watched(hub.url() + entry_target(entry.id), {.timeout = std::chrono::minutes(2)});
    EXPECT_TRUE(match::rerun(catalog::game("trail"), watched).from_start);
}

TEST(HubBoards, KeepsAPlayersBestOfAllTimeAndOfEachDay) {
    TestHub hub(patiently);
    skip_to_noon(hub);
    const Entrant player(hub);
    const Played best = play_take({.key = player.key});
    const Played worse = play_take({.key = player.key, .skill = Skill::pro});
    player.verdict(player.send(best.replay));
    const hub_api::RunId unseen = player.send(worse.replay);
    EXPECT_FALSE(player.verdict(unseen).is_best);
    EXPECT_EQ(hub.get(entry_target(unseen.id)).status, 404);

    hub.skip_ms(a_day_ms);
    EXPECT_TRUE(player.verdict(player.send(best.replay)).is_best);
    EXPECT_EQ(player.around("trail.line", BoardPeriod::today).players, 0) << "a run counts for one day";
    player.verdict(player.send(worse.replay));
    EXPECT_EQ(player.around("trail.line", BoardPeriod::today).scores.at(0).score, time_ms_of(worse));
    EXPECT_EQ(player.around().scores.at(0).score, time_ms_of(best));

    hub.skip_ms(3 * a_day_ms);
    hub.hub().chores().run("tidy the boards");
    EXPECT_EQ(hub.db()->number("SELECT COUNT(*) FROM board_replays"), 1);
    EXPECT_EQ(hub.db()->number("SELECT COUNT(*) FROM board_runs"), 0);
}

TEST(HubBoards, TakesEachChallengeAndYesterdaysButNoOlder) {
    TestHub hub(patiently);
    const Entrant player(hub);
    for (const std::string board : {"hoops.shooting", "hoops.passing", "hoops.defending"}) {
        const Played run = play_take({.board = board, .key = player.key});
        EXPECT_EQ(player.verdict(player.send(run.replay, board)).score, run.outcome.score[0]) << board;
    }
    skip_to_noon(hub);
    const std::int64_t yesterday = hub_api::day_of(hub.hub().now_ms()) - 1;
    const Played late = play_take({.board = "hoops.daily", .key = player.key, .day = yesterday});
    EXPECT_EQ(player.verdict(player.send(late.replay, "hoops.daily")).rank, 1);
    EXPECT_EQ(player.around("hoops.daily", BoardPeriod::today).players, 0);
    EXPECT_EQ(player.around("hoops.daily", BoardPeriod::yesterday).players, 1);
    hub.skip_ms(a_day_ms);
    EXPECT_THAT(player.refusal(late, "hoops.daily"), HasSubstr("today's or yesterday's"));
}

TEST(HubBoards, TheOperatorRemovesAnEntryAndAPlayerAllOfTheirs) {
    TestHub hub(patiently);
    const Entrant removed(hub);
    const Entrant leaving(hub);
    const Played run = play_take({.key = removed.key});
    const hub_api::RunId entry = removed.send(run.replay);
    removed.verdict(entry);
    leaving.verdict(leaving.send(play_take({.key = leaving.key, .skill = Skill::pro}).replay));

    const app::Scratch home;
    const std::string command =
        fmt::format("recess-hub remove-entry {} --db '{}'", entry.id, hub.hub().settings().database);
    EXPECT_EQ(app::run_command(home, command).code, 0);
    EXPECT_THAT(app::run_command(home, command).err, HasSubstr("there is no entry"));
    EXPECT_EQ(hub.get(entry_target(entry.id)).status, 404);
    EXPECT_EQ(removed.refusal(run), "410 the hub has removed this run");
    EXPECT_EQ(leaving.around().scores.at(0).rank, 1);

    leaving.client->ask(hub_api::forget_me);
    removed.client->ask(hub_api::forget_me);
    for (const char* table : {"runs", "replays", "prints", "scores", "tallies"})
        EXPECT_EQ(hub.db()->number(fmt::format("SELECT COUNT(*) FROM board_{}", table)), 0) << table;
}

TEST(HubBoards, TheQueueIsBoundedAndAnyCopyTakesOverFromOneThatDied) {
    TestHub front(never_rerunning);
    const Entrant player(front);
    const Entrant other(front);
    const hub_api::RunId honest = player.send(play_take({.key = player.key}).replay);
    const hub_api::RunId deadly = player.send({1});
    player.send({2});
    player.send({3});
    EXPECT_EQ(refusal_of([&] { player.send({4}); }), "429 a player may have 4 runs waiting");
    other.send({5});
    const hub_api::RunId last = other.send({6});
    EXPECT_EQ(refusal_of([&] { other.send({7}); }), "503 the hub's queue of runs is full");
    EXPECT_EQ(front.get(entry_target(honest.id)).status, 404) << "it is not proved yet";
    EXPECT_THAT(refusal_of([&] { other.verdict(honest); }), HasSubstr("404"));

    // As copies leave them that were killed in the middle of a re-run.
    const auto abandon = [&](hub_api::RunId run, int tries) {
        front.db()->run("UPDATE board_runs SET tries = ?, due_ms = ? WHERE id = ?",
                        {tries, front.hub().now_ms() + 3'600'000, run.id});
    };
    abandon(honest, 1);
    abandon(deadly, 3);
    TestHub back([&](Settings& settings) {
        patiently(settings);
        settings.database = front.hub().settings().database;
        settings.rerun_threads = 2;
    });
    EXPECT_EQ(refusal_of([&] { other.verdict(last); }), "422 the replay: it is not a replay");
    EXPECT_FALSE(player.client->ask(hub_api::get_verdict, honest).taken);
    back.skip_ms(3'600'000);
    EXPECT_EQ(player.verdict(honest).rank, 1);
    EXPECT_EQ(refusal_of([&] { player.verdict(deadly); }), "422 the hub failed to re-run it 3 times");
}

TEST(HubBoards, TheBestRunMadeOfflineIsSentAfterARestart) {
    TestHub hub(patiently);
    const Entrant player(hub);
    const test::Scratch home;
    const catalog::Board& board = *catalog::find_board("trail.line");
    double now_s = 0;
    const auto add = [&](hub_api::Outbox& outbox, const Take& take) {
        const Played run = play_take(take);
        outbox.add(board, player.key, home.write("run", {run.replay.begin(), run.replay.end()}),
                   system_time_ms());
        return time_ms_of(run);
    };
    const auto pump = [&](hub_api::Outbox& outbox, const std::string& url,
                          const std::function<bool()>& until) {
        hub_api::Courier courier(hub_api::Url::parse(url), player.identity);
        return app::eventually([&] {
            outbox.keep_up(courier, "Juno", ++now_s);
            return until();
        });
    };

    hub_api::Outbox offline(home / "outbox");
    add(offline, {.key = player.key, .tags = {{"speed", "0.5"}}});
    EXPECT_EQ(offline.news(board.name).reason, "it was played at an altered game speed");
    EXPECT_TRUE(offline.empty());
    add(offline, {.key = player.key, .skill = Skill::pro});
    const int best_ms = add(offline, {.key = player.key});
    add(offline, {.key = player.key, .manner = 8, .skill = Skill::pro});
    TestHub full([](Settings& settings) { settings.most_runs_waiting = 0; });
    EXPECT_TRUE(pump(offline, full.url(), [&] { return !offline.news(board.name).reason.empty(); }));
    EXPECT_EQ(offline.news(board.name).stage, RunStage::waiting);

    hub_api::Outbox restarted(home / "outbox");
    EXPECT_TRUE(pump(restarted, hub.url(), [&] { return restarted.empty(); }));
    EXPECT_EQ(restarted.news(board.name).stage, RunStage::taken);
    EXPECT_EQ(player.around().scores.at(0).score, best_ms);
    EXPECT_EQ(hub.db()->number("SELECT COUNT(*) FROM board_runs"), 1);
    EXPECT_TRUE(std::filesystem::is_empty(home / "outbox"));
}

}  // namespace
}  // namespace recess::hub
