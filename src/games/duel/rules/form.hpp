#pragma once

// The shapes that a fighter takes. They are part of the rules, because they decide what a blow lands on.

#include "games/duel/rules/state.hpp"

namespace recess::duel {

Form blend(const Form& from, const Form& to, float t);

/// Standing, walking, crouching or in the air, with the arms loose.
Form ready_form(const Fighter& fighter);

/// Jolts someone who has just been hit, so that the instant for which the blow freezes them shows it.
void flinch(Fighter& fighter);

/// Moves the fighter's form one tick toward the one that their act calls for. `tick` times their bounce.
void shape_fighter(const Setup& setup, Fighter& fighter, int tick);

}  // namespace recess::duel
