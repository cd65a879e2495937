#pragma once

// What stands and hangs in the courtyard. Whatever shines adds its lamp to the scene, as well as its model.

#include <cstdint>

#include "core/random.hpp"
#include "gfx/bake/scene.hpp"

namespace recess::duel {

/// Of paper, hanging below `hook`.
void add_lantern(gfx::Scene& scene, const gfx::Modeller& space, const Vec3& hook, float radius,
                 std::uint32_t color);

void add_lantern_string(gfx::Scene& scene, const Vec3& from, const Vec3& to, int lanterns);

void add_stone_lantern(gfx::Scene& scene, const Vec3& foot);

/// A barrel drum on its stand, with its heads toward ±z and painted in `color`.
void add_drum(const gfx::Modeller& ground, std::uint32_t color);

/// A pine clipped into clouds, in a bowl, about 1.6 m tall.
void add_potted_pine(const gfx::Modeller& ground, Random& random);

/// A low bench with a red cloth, 2.2 m long.
void add_tea_bench(const gfx::Modeller& ground);

}  // namespace recess::duel
