#pragma once

#include <cstdint>
#include <string_view>

#include "gfx/people/outfit.hpp"
#include "skeleton/rig.hpp"

namespace recess::gfx {

inline constexpr int stock_look_count = 8;

/// Dex, Juno, Mira, Tank, Kai, Ollie, Zuri or Pip: whose face it is. A `look` is as in core/looks.hpp.
std::string_view stock_name(int look);

/// The stock character, changed as the look says.
Look stock_look(int look);

/// Of that body.
skeleton::Proportions stock_proportions(int look);

/// The Waves' kit for team 0 and the Blaze's for team 1. `team` wraps round.
Kit stock_kit(int team);

/// A look in a team's colours.
Outfit stock_outfit(int look, int team);

/// Someone in casual clothes. Neighbouring seeds differ in hair, skin and top.
Outfit onlooker(std::uint32_t seed);

}  // namespace recess::gfx
