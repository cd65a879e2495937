#pragma once

#include <array>
#include <cstdint>

#include "core/roster.hpp"

namespace recess::view {

/// Blue, orange, green, pink, violet, teal, lemon and slate, as 0xRRGGBB. None is an enemy's red.
inline constexpr std::array<std::uint32_t, max_seats> seat_colors{0x2D8FF9, 0xFF9A2A, 0x3CCB72, 0xFF8FC8,
                                                                  0xC49CF8, 0x35D6D6, 0xFFE24A, 0x74809E};

}  // namespace recess::view
