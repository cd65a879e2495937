#pragma once

#include <cstdint>

#include "games/hoops/rules/court.hpp"
#include "gfx/bake/scene.hpp"

namespace recess::hoops {

inline constexpr std::uint32_t neon_pink = 0xFF4F9A;
inline constexpr std::uint32_t neon_cyan = 0x3DE0FF;
inline constexpr std::uint32_t neon_amber = 0xFFA838;

/// Paints the face of the wall behind the basket that `team` attacks: dark brick, with neon above the height
/// of heads.
void add_neon_mural(gfx::Scene& scene, gfx::Painting wall, int team);

/// The halo of a board's neon frame, and its reflection in the floor.
void add_board_glow(gfx::Scene& scene, const Hoop& hoop);

}  // namespace recess::hoops
