#pragma once

// What bounds a field of play. Each runs along x from the origin for `length`, with its face on z = 0 toward
// +z.

#include "core/random.hpp"
#include "gfx/bake/scene.hpp"

namespace recess::gfx {

/// Chain-link on posts, over a kerb.
void add_fence(const Modeller& line, float length, float top, Random& random,
               std::vector<NettingPanel>& netting, std::uint32_t color);

/// How far a wall's face is behind its piers'.
inline constexpr float wall_recess_m = 0.35F;

/// Brick, between two piers. Returns its face with no picture, which is left to be painted.
Painting add_wall(const Modeller& line, float length, float height, Random& random);

}  // namespace recess::gfx
