#include "tests/hub/boards/takes.hpp"

#include <replay/file_store.hpp>

#include "catalog/boards.hpp"
#include "core/files.hpp"
#include "games/hoops/rules/state.hpp"
#include "games/trail/rules/state.hpp"
#include "match/recording.hpp"

namespace recess::hub {
namespace {

std::unique_ptr<Bot> stand_in(const Rules& rules, Value setup, const Take& take) {
    (rules.info().name == "trail" ? setup.as<trail::Setup>().seed : setup.as<hoops::Setup>().seed) +=
        take.manner;
    return rules.make_bot(setup, 0, take.skill);
}

}  // namespace

Played play_take(const Take& take) {
    const catalog::Board& board = *catalog::find_board(take.board);
    const Rules& rules = *board.rules;
    Value setup = board.contest.official_setup(take.key, take.day);
    if (take.alter_setup) take.alter_setup(setup);
    match::Match match(rules, setup, match::bot_roster(rules, setup, {Skill::pro}));
    match.seat_person(0, "Juno");
    const std::unique_ptr<Bot> person = stand_in(rules, setup, take);

    const test::Scratch folder;
    replay::FileStore file(folder / "run.replay");
    match::Recording recording(rules, setup, {&file}, take.tags);
    Played played;
    Value input(rules.schemas().input.defaults().data(), rules.schemas().input.size());
    for (int extra = take.extra_ticks; !match.finished() || extra-- > 0;) {
        if (take.before_tick) take.before_tick(match);
        if (take.script.empty()) person->think(setup, match.state(), input.data());
        if (played.inputs.size() < take.script.size()) input = take.script[played.inputs.size()];
        played.inputs.push_back(input);
        match.set_input(0, input);
        match.tick();
        recording.add(match.last_tick());
    }
    recording.finish();
    const std::string bytes = read_file(folder / "run.replay", hub_api::most_replay_bytes);
    played.replay.assign(bytes.begin(), bytes.end());
    played.outcome = rules.outcome(match.state());
    return played;
}

hub_api::RunVerdict Entrant::verdict(hub_api::RunId run) const {
    hub_api::RunVerdict found;
    app::eventually([&] { return (found = client->ask(hub_api::get_verdict, run)).taken; });
    return found;
}

}  // namespace recess::hub
