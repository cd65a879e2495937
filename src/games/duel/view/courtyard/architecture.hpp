#pragma once

// The courtyard's buildings. Each has its foot at the origin and faces +z.

#include "gfx/bake/scene.hpp"

namespace recess::duel {

inline constexpr float moon_gate_half_width = 3;

/// A wall with a round opening, under a sweeping roof.
void add_moon_gate(const gfx::Modeller& ground);

/// Plaster over stone, under tiles, from −`half_length` to `half_length` along x. Its round windows are lit.
void add_garden_wall(const gfx::Modeller& ground, float half_length);

/// Two storeys with lit paper walls, about 9 m wide.
void add_tea_house(const gfx::Modeller& ground);

/// About 16 m tall.
void add_pagoda(const gfx::Modeller& ground);

/// Along x.
void add_balustrade(const gfx::Modeller& ground, float half_length);

}  // namespace recess::duel
