#pragma once

#include "view/animation/poser.hpp"

namespace recess::view {

/// Arms that swing with the stride. Someone left standing fidgets, in one way after another.
void idle(Poser& poser);

/// Arms that drive a jump up, and spread for balance on the way down.
ArmShape leaping_arm(const Poser& poser, skeleton::Side side);

}  // namespace recess::view
