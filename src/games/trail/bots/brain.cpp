#include "games/trail/bots/brain.hpp"

#include "games/trail/bots/lookahead.hpp"

namespace recess::trail {
namespace {

constexpr int glance_ticks = 8;  ///< Between two looks, while it waits.

const BotTuning& tuning_for(const Tuning& tuning, Skill skill) {
    if (skill == Skill::rookie) return tuning.rookie;
    return skill == Skill::pro ? tuning.pro : tuning.legend;
}

}  // namespace

Brain::Brain(const Setup& setup, int seat, Skill skill)
    : seat_(seat),
      tuning_(tuning_for(setup.tuning, skill)),
      route_(setup.level, setup.tuning.cube),
      random_(Random::stream(~setup.seed, seat)) {}

Input Brain::think(const Setup& setup, const State& state) {
    const Racer& racer = state.racers[seat_];
    if (state.phase != Phase::race || racer.act != Act::running) {
        last_move_ = Move::none;
        rest_ticks_ = to_ticks(tuning_.reaction_s * random_.between(0.5F, 1.5F));
        return {};
    }
    // A tap that is still on its way to the host shows in the state only later, so the rest covers its hop.
    if (--rest_ticks_ > 0 || racer.move != Move::none) return {};

    const Move move = choose(setup, state);
    rest_ticks_ = glance_ticks;
    if (move == Move::none) return {};

    const float turn_s = move == last_move_ ? 0 : tuning_.turn_s;
    rest_ticks_ =
        to_ticks(setup.tuning.cube.hop_s + (tuning_.pause_s + turn_s) * random_.between(0.5F, 1.5F));
    last_move_ = move;
    Input input;
    input.button(move) = true;
    return input;
}

Move Brain::choose(const Setup& setup, const State& state) {
    const Move best = best_move(setup, state, seat_, route_, tuning_);
    const bool changes_key = best != last_move_ && last_move_ != Move::none && best != Move::none;
    return changes_key && random_.chance(tuning_.slips) ? last_move_ : best;
}

}  // namespace recess::trail
