#pragma once

// The parts of a court's machines, each about its own origin.

#include "games/hoops/rules/court.hpp"
#include "gfx/model/modeller.hpp"

namespace recess::hoops {

inline constexpr float hatch_level = 0.012F;  ///< Just clear of the floor's paint.
inline constexpr float shell_radius = 0.27F;

void add_trampoline_frame(const gfx::Modeller& floor, float radius);
/// Of radius 1, and a dome 1 high, to be flattened as it is drawn.
void add_trampoline_mat(const gfx::Modeller& middle);

/// The striped frame of a trapdoor, and the pit under it.
void add_pit(const gfx::Modeller& floor, float size, float depth);
/// One leaf of a trapdoor of side 2: from its edge at x = 0 to the middle at x = 1.
void add_hatch_leaf(const gfx::Modeller& edge);

/// The barrel's pivot is `cannon_height` above it.
void add_cannon_mount(const gfx::Modeller& floor);
/// Pointing straight up from its pivot.
void add_cannon_barrel(const gfx::Modeller& pivot);
void add_shell(const gfx::Modeller& centre);

/// What a sliding basket's pole stands on, and what that runs on.
void add_trolley(const gfx::Modeller& floor);
void add_rails(const gfx::Modeller& floor, float travel);

}  // namespace recess::hoops
