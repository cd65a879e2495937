#pragma once

// Every model faces +z and stands on its origin, in metres. What is tinted in use is modelled white.

#include "games/trail/view/draw/draft.hpp"
#include "gfx/model/modeller.hpp"

namespace recess::trail {

gfx::Model model_of(Piece piece);

/// Of a platform's lawn. It ends where the first row of a road begins.
inline constexpr float platform_radius = 3.45F;
/// How far an island of radius 1 hangs below its lawn.
inline constexpr float island_depth = 1.55F;
inline constexpr float block_depth = 1.15F;
/// Of the stone on top of a block, which is all that shows of most.
inline constexpr float slab_depth = 0.3F;
inline constexpr Vec3 windmill_hub{0, 3.5F, 1.05F};

// Creatures, and the bits that fly off them. The two bodies are one unit across.
void model_cube(const gfx::Modeller& at);
void model_hat(const gfx::Modeller& at);
void model_pack(const gfx::Modeller& at);
void model_rotor(const gfx::Modeller& at);
void model_enemy(const gfx::Modeller& at);
void model_spikes(const gfx::Modeller& at);
void model_star(const gfx::Modeller& at);

// The way. A block's top is at its origin.
void model_slab(const gfx::Modeller& at);
void model_tuft(const gfx::Modeller& at);
void model_block(const gfx::Modeller& at);
void model_mossy_block(const gfx::Modeller& at);
void model_far_block(const gfx::Modeller& at);
void model_hole_rim(const gfx::Modeller& at);
void model_chevron(const gfx::Modeller& at);
void model_ring(const gfx::Modeller& at);
void model_hoop(const gfx::Modeller& at);
void model_storm(const gfx::Modeller& at);

// Land, of radius 1 but for the plaza.
void model_plaza(const gfx::Modeller& at);
void model_root(const gfx::Modeller& at);
void model_island(const gfx::Modeller& at);
void model_crag(const gfx::Modeller& at);
void model_waterfall(const gfx::Modeller& at);
void model_flowers(const gfx::Modeller& at);
void model_toadstools(const gfx::Modeller& at);
void model_boulder(const gfx::Modeller& at);

// What people have built.
void model_lantern(const gfx::Modeller& at);
void model_flagpole(const gfx::Modeller& at);
void model_pennant(const gfx::Modeller& at);
void model_arch(const gfx::Modeller& at);
void model_fence(const gfx::Modeller& at);
void model_tent(const gfx::Modeller& at);
void model_cottage(const gfx::Modeller& at);
void model_windmill(const gfx::Modeller& at);
void model_sails(const gfx::Modeller& at);
void model_lighthouse(const gfx::Modeller& at);
void model_balloon(const gfx::Modeller& at);
void model_rainbow(const gfx::Modeller& at);

/// A convex face with one normal, which looks away from `inside`.
void add_facet(const gfx::Modeller& at, std::initializer_list<Vec3> corners, const Vec3& inside,
               const gfx::Paint& paint);

}  // namespace recess::trail
