#pragma once

#include "games/orbit/rules/state.hpp"

namespace recess::orbit {

/// The pilot of rules/pilot, in a seat. It sits out its whole wait after being shot down, as someone who
/// watches the killcam would.
class Brain {
public:
    Brain(const Setup& setup, int seat, Skill skill);

    Input think(const Setup& setup, const State& state);

    const Mind& mind() const { return mind_; }

private:
    int seat_;
    Mind mind_;
};

}  // namespace recess::orbit
