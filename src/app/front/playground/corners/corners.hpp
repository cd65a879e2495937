#pragma once

// Each builds one corner at its site in the plan.

#include "app/front/playground/yard.hpp"

namespace recess::app::playground {

/// Roped, in front of a gate with a gong and lanterns.
void add_ring(Yard& yard);
/// A log arch and a signpost, and islands that hang from balloons.
void add_trail_head(Yard& yard);
/// On its pad, with a gantry and a planet.
void add_rocket(Yard& yard);
/// On stilts, with a dish, a notice board and tin-can telephones.
void add_clubhouse(Yard& yard);
/// A screen, a projector and deck chairs.
void add_cinema(Yard& yard);
/// A row of them under an awning, behind a turntable.
void add_lockers(Yard& yard);
/// A shed with turning gears, and a bench of tools.
void add_workshop(Yard& yard);

}  // namespace recess::app::playground
