#pragma once

#include "core/random.hpp"
#include "games/trail/rules/route.hpp"
#include "games/trail/rules/state.hpp"

namespace recess::trail {

/// A racer that knows the quickest way round the holes, and looks a few hops ahead for enemies. Like a person
/// it pauses between taps, longer to change key, is late to see an enemy's step coming, and now and then taps
/// once too often.
class Brain {
public:
    Brain(const Setup& setup, int seat, Skill skill);

    Input think(const Setup& setup, const State& state);

private:
    Move choose(const Setup& setup, const State& state);

    int seat_;
    BotTuning tuning_;
    Route route_;
    Random random_;
    Move last_move_ = Move::none;
    int rest_ticks_ = 0;  ///< Left before its next tap.
};

}  // namespace recess::trail
