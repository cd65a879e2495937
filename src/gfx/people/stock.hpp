#pragma once

#include "skeleton/rig.hpp"

namespace recess::gfx {

/// The stock characters are Dex, Juno, Mira, Tank, Kai and Ollie, in that order.
inline constexpr int stock_look_count = 6;

/// `look` wraps round.
skeleton::Proportions stock_proportions(int look);

}  // namespace recess::gfx
