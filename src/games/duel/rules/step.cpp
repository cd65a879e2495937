#include "games/duel/rules/step.hpp"

#include "games/duel/rules/actions.hpp"
#include "games/duel/rules/blows.hpp"
#include "games/duel/rules/form.hpp"
#include "games/duel/rules/movement.hpp"
#include "games/duel/rules/referee.hpp"

namespace recess::duel {

State start(const Setup& setup) {
    State state;
    start_round(setup, state);
    return state;
}

void step(const Setup& setup, State& state, std::span<const Input> inputs, Events& events) {
    ++state.tick;
    for (const int seat : {0, 1}) take_input(setup, state.fighters[seat], inputs[seat]);
    if (state.pause_ticks > 0) {
        --state.pause_ticks;
        return;
    }
    const bool fighting = state.phase == Phase::fight;
    const std::array before = state.fighters;
    for (const int seat : {0, 1}) act(setup, state, seat, fighting, events);
    for (const int seat : {0, 1}) move_fighter(setup, state.fighters[seat], seat, fighting, events);
    keep_apart(setup, state);
    for (Fighter& fighter : state.fighters) {
        shape_fighter(setup, fighter, state.tick);
        rest(setup, fighter);
    }
    if (fighting) land_blows(setup, before, state, events);
    officiate(setup, state, events);
}

}  // namespace recess::duel
