#pragma once

// How a body reaches for a point: the trunk turns and bends toward it, and the limb does the rest.

#include "games/duel/rules/state.hpp"

namespace recess::duel {

/// The form for this tick of the fighter's strike, given the one that they would otherwise be in.
Form striking_form(const Setup& setup, const Fighter& fighter, const Form& ready);

/// Where `move` would end from where the fighter is: at `target`, or as near as they can reach.
Vec2 strike_end(const Move& move, const Fighter& fighter, Vec2 target);

}  // namespace recess::duel
