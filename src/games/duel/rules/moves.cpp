#include "games/duel/rules/moves.hpp"

#include <algorithm>

namespace recess::duel {
namespace {

template <class Predicate>
int find_move(const Moves& moves, Predicate wanted) {
    const Move* found = std::ranges::find_if(moves, wanted);
    return found == moves.end() ? no_move : static_cast<int>(found - moves.begin());
}

}  // namespace

bool follows(const Move& move, const Move& before) {
    return move.inputs.size() == before.inputs.size() + 1 &&
           std::equal(before.inputs.begin(), before.inputs.end(), move.inputs.begin());
}

int basic_move(const Moves& moves, Attack attack) {
    return find_move(moves, [&](const Move& move) { return is_basic(move) && move.inputs[0] == attack; });
}

int move_named(const Moves& moves, std::string_view name) {
    return find_move(moves, [&](const Move& move) { return move.name.view() == name; });
}

int follow_up(const Setup& setup, const Fighter& fighter, const Press& press) {
    if (fighter.strike.move == no_move || fighter.airborne()) return no_move;
    const Move& before = setup.moves[fighter.strike.move];
    if (before.special) return no_move;
    const auto with = [&](Hold hold) {
        return find_move(setup.moves, [&](const Move& move) {
            return follows(move, before) && move.inputs.back() == press.attack && move.hold == hold &&
                   (!move.special || fighter.energy >= setup.tuning.energy.special_cost);
        });
    };
    const int held = with(press.hold);
    return held != no_move ? held : with(Hold::none);
}

Timing timing_of(const Setup& setup, const Move& move) {
    Timing timing{.release = to_ticks(move.windup_s)};
    timing.extended = timing.release + to_ticks(move.swing_s);
    timing.spent = timing.extended + to_ticks(setup.tuning.strike.hold_s);
    timing.end = timing.spent + to_ticks(move.recover_s);
    return timing;
}

Stage stage_of(const Setup& setup, const Fighter& fighter) {
    if (fighter.act != Act::strike) return Stage::none;
    const Timing timing = timing_of(setup, setup.moves[fighter.strike.move]);
    if (fighter.strike.contact != Contact::none || fighter.act_ticks > timing.spent) return Stage::recovery;
    return fighter.act_ticks > timing.release ? Stage::swing : Stage::windup;
}

}  // namespace recess::duel
