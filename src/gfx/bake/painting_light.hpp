#pragma once

// Bakes light and shadow into what is painted flat.

#include "gfx/bake/scene.hpp"
#include "gfx/bake/vertex_light.hpp"
#include "gfx/stage/stage.hpp"

namespace recess::gfx {

/// `lighting` must have a map of the sun. `overhead` has no slant: it darkens the ground under things.
LitGround light_ground(const Scene& scene, const VertexLight& lighting, const HeightMap& overhead);

Painting light_mural(Painting mural, const VertexLight& lighting);

/// Covers all that is above a floor of `half_extent`, up to the map's top layer.
ShadeMap shade_over(Vec2 half_extent, const Light& light, const HeightMap& sun);

}  // namespace recess::gfx
