#include "games/orbit/bots/brain.hpp"

#include "core/random.hpp"
#include "games/orbit/rules/pilot/pilot.hpp"

namespace recess::orbit {

Brain::Brain(const Setup& setup, int seat, Skill skill)
    : seat_(seat), mind_{.random = Random::stream(setup.seed, seat).counter, .skill = skill} {}

Input Brain::think(const Setup& setup, const State& state) {
    if (state.ships[seat_].flying) return pilot(setup, state, seat_, mind_);
    mind_ = {.random = mind_.random, .skill = mind_.skill};
    return {};
}

}  // namespace recess::orbit
