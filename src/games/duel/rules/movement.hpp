#pragma once

#include "games/duel/rules/events.hpp"

namespace recess::duel {

/// One tick of walking, lunging, sliding or flying. A fighter who is not `willing` does not walk.
void move_fighter(const Setup& setup, Fighter& fighter, int seat, bool willing, Events& events);

/// Keeps the fighters out of each other and between the walls.
void keep_apart(const Setup& setup, State& state);

}  // namespace recess::duel
