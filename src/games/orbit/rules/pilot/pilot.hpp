#pragma once

// A pilot who is not a person. It lives among the rules because raiders, who have no seat, are flown inside
// `step`; a bot is the same pilot in a seat.

#include "games/orbit/rules/state.hpp"

namespace recess::orbit {

/// One tick's controls. A few times a second it looks about and decides, in this order, to avoid a collision,
/// to flee if it is chased or hurt, or to chase and fire ahead of its target. In between it acts on that
/// decision, which is what makes it late.
Input pilot(const Setup& setup, const State& state, int ship, Mind& mind);

}  // namespace recess::orbit
