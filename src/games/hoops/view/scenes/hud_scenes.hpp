#pragma once

// States of the HUD that the other scenes do not reach.

#include "view/scene.hpp"

namespace recess::hoops {

view::Take hud_near_miss(const Rules& rules);
view::Take hud_verdict(const Rules& rules);
view::Take hud_pass(const Rules& rules);
view::Take hud_defence(const Rules& rules);
view::Take hud_knocked_down(const Rules& rules);
view::Take hud_overtime(const Rules& rules);

}  // namespace recess::hoops
