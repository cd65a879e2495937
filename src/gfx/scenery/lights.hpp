#pragma once

// Things that shine or wave. Each adds its lamps or its flag to the scene, as well as its model.

#include <cstdint>

#include "gfx/bake/scene.hpp"

namespace recess::gfx {

/// A bank of lamps on a mast, with its beam and its pool of light.
void add_floodlight(Scene& scene, const Vec3& foot, float height, const Vec3& aim);

/// A sagging string of bulbs.
void add_festoon(Scene& scene, const Vec3& from, const Vec3& to);

/// A pole with a pennant at its top, in a colour that no light changes.
void add_flagpole(Scene& scene, const Vec3& foot, float height, std::uint32_t color);

/// A straight neon tube, which lights what is near it.
void add_neon_strip(Scene& scene, const Vec3& from, const Vec3& to, std::uint32_t color);

/// Neon letters a metre and a half tall, on a frame whose foot runs along x about the origin of `ledge`.
void add_neon_sign(Scene& scene, const Modeller& ledge, std::string_view words, std::uint32_t color);

}  // namespace recess::gfx
