#pragma once

#include <cstdint>
#include <string_view>

#include "gfx/people/outfit.hpp"
#include "skeleton/rig.hpp"

namespace recess::gfx {

inline constexpr int stock_look_count = 8;

/// Dex, Juno, Mira, Tank, Kai, Ollie, Zuri or Pip. `look` wraps round.
std::string_view stock_name(int look);

/// `look` wraps round.
Look stock_look(int look);

/// `look` wraps round.
skeleton::Proportions stock_proportions(int look);

/// The Waves' kit for team 0 and the Blaze's for team 1. `team` wraps round.
Kit stock_kit(int team);

/// A stock character in a team's kit.
Outfit stock_outfit(int look, int team);

/// Someone in casual clothes. Neighbouring seeds differ in hair, skin and top.
Outfit onlooker(std::uint32_t seed);

}  // namespace recess::gfx
