#include <replay/file_store.hpp>
#include <replay/limits.hpp>
#include <replay/recorder.hpp>

#include "catalog/boards.hpp"
#include "core/files.hpp"
#include "games/hoops/rules/state.hpp"
#include "games/trail/rules/state.hpp"
#include "hub/boards/judge.hpp"
#include "tests/hub/boards/takes.hpp"

namespace recess::hub {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

constexpr std::string_view refused_as_copy = "409 it is a copy of another player's run";

class HubCheats : public testing::Test {
protected:
    void TearDown() override {
        EXPECT_EQ(
            hub_.db()->number("SELECT COUNT(*) FROM board_scores WHERE key = ?", {net::key_text(cheat_.key)}),
            0);
    }

    std::string refusal(Take take) {
        take.key = cheat_.key;
        return cheat_.refusal(play_take(take), take.board);
    }

    TestHub hub_{patiently};
    Entrant cheat_{hub_};
};

TEST_F(HubCheats, ABotInTheSeatIsRefusedWhateverTheRosterSays) {
    const auto for_a_moment = [](match::Match& match) {
        if (match.ticks() == 500) match.seat_bot(0);
        if (match.ticks() == 510) match.seat_person(0, "Juno");
    };
    EXPECT_EQ(refusal({.before_tick = for_a_moment}), "422 a bot had the seat");
    for (const char* board : {"trail.line", "hoops.shooting"})
        EXPECT_EQ(refusal({.board = board, .manner = 0}), "422 its inputs are those of the game's own bot")
            << board;
}

TEST_F(HubCheats, AnAlteredSpeedSetupOrVersionIsRefused) {
    EXPECT_EQ(refusal({.tags = {{"speed", "0.5"}}}), "422 it was played at an altered game speed");
    EXPECT_THAT(refusal({.tags = {{"rules_version", "99"}}}), StartsWith("422 it was made with other rules"));
    EXPECT_THAT(
        refusal({.alter_setup = [](Value& setup) { setup.as<trail::Setup>().tuning.cube.hop_s = 0.1F; }}),
        StartsWith("422 the setup is not the official one"));
    const Played line = play_take({.key = cheat_.key});
    EXPECT_THAT(cheat_.refusal(line, "trail.meadow"), StartsWith("422 the setup is not the official one"));
    EXPECT_EQ(cheat_.refusal(line, "hoops.shooting"), "422 it is not a replay of Hoops");
    EXPECT_THAT(cheat_.refusal(line, "trail.none"), StartsWith("404"));
}

TEST_F(HubCheats, AnEditedCutOrPaddedReplayIsRefused) {
    const auto turn_back_the_clock = [](match::Match& match) {
        if (match.ticks() == 1000) match.edit_state().as<trail::State>().clock_ticks -= 120;
    };
    EXPECT_THAT(refusal({.before_tick = turn_back_the_clock}), StartsWith("422 tick 1001 "));
    EXPECT_EQ(refusal({.extra_ticks = 1}), "422 it goes on after the run is over");
    EXPECT_EQ(refusal({.board = "hoops.passing", .script = {Value::of(hoops::Input{})}}),
              "422 it earned no score");

    Played run = play_take({.key = cheat_.key});
    const catalog::Board& board = *catalog::find_board("trail.line");
    EXPECT_THAT(refusal_of([&] { prove_run(board, cheat_.key, run.replay, 1, 0); }), HasSubstr("to re-run"));
    run.replay[run.replay.size() / 2] ^= 1U;
    EXPECT_THAT(cheat_.refusal(run), StartsWith("422 the replay: a record's"));
    run.replay.resize(run.replay.size() / 3);
    EXPECT_EQ(cheat_.refusal(run), "422 the replay: the recording was cut short");
}

TEST_F(HubCheats, AnothersTrailIsRefusedHoweverItIsRecordedAgain) {
    const Entrant owner(hub_);
    const Played theirs = play_take({.key = owner.key});
    owner.verdict(owner.send(theirs.replay));
    EXPECT_EQ(cheat_.refusal(theirs), "403 it is someone else's replay");
    EXPECT_EQ(refusal({.script = theirs.inputs}), refused_as_copy);

    std::vector<Value> fidgety = theirs.inputs;
    fidgety[3].as<trail::Input>().button(trail::Move::left) = true;  // In the countdown.
    fidgety.back().as<trail::Input>().button(trail::Move::back) = true;
    EXPECT_EQ(refusal({.script = fidgety}), refused_as_copy);

    std::vector<Value> late = theirs.inputs;
    late.insert(late.begin(), Value::of(trail::Input{}));
    EXPECT_EQ(refusal({.script = late}), refused_as_copy);
}

TEST_F(HubCheats, AnothersChallengeIsRefusedWithItsIdleInputsChanged) {
    const Entrant owner(hub_);
    Played theirs = play_take({.board = "hoops.shooting", .key = owner.key});
    owner.verdict(owner.send(theirs.replay, "hoops.shooting"));
    theirs.inputs[3].as<hoops::Input>().arc_long += 0.25F;
    theirs.inputs.back().as<hoops::Input>().yaw += 0.25F;
    EXPECT_EQ(refusal({.board = "hoops.shooting", .script = theirs.inputs}), refused_as_copy);
}

TEST_F(HubCheats, ABombAndAnOversizedBodyAreRefused) {
    const test::Scratch folder;
    replay::FileStore file(folder / "bomb");
    replay::Recorder recorder({.state = schema::of<Roster>()}, nullptr, {"trail", 120}, {&file});
    const Roster state;
    recorder.record(&state);
    for (int marker = 0; marker < 40'000; ++marker)
        recorder.mark(std::string(replay::limits::name_bytes, 'x'));
    ASSERT_TRUE(recorder.finish());
    const std::string bomb = read_file(folder / "bomb", 500'000);
    EXPECT_THAT(cheat_.refusal({{bomb.begin(), bomb.end()}}), StartsWith("413 a replay may unpack to"));
    EXPECT_EQ(raw_request(hub_.url(), "POST", "/v1/runs", std::string(3'000'000, ' ')).status, 413);
}

}  // namespace
}  // namespace recess::hub
