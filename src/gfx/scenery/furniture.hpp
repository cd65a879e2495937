#pragma once

// Things that stand about in a park. Each has its foot at the origin and faces +z.

#include "core/random.hpp"
#include "gfx/model/modeller.hpp"

namespace recess::gfx {

inline constexpr float seat_height_m = 0.45F;

/// 2.1 m long.
void add_bench(const Modeller& ground, Random& random);

/// From one of a bleacher's three rows to the next.
inline constexpr Vec3 bleacher_step{0, 0.42F, -0.62F};

/// 4.6 m long.
void add_bleachers(const Modeller& ground);

/// Where bunting is tied to a lamp post.
inline constexpr float lamp_hook_m = 5.1F;

void add_lamp_post(const Modeller& ground);

/// A sagging string of pennants.
void add_bunting(const Modeller& space, const Vec3& from, const Vec3& to, Random& random);

void add_litter_bin(const Modeller& ground);
void add_boom_box(const Modeller& ground);
void add_sports_bag(const Modeller& ground, std::uint32_t color);
void add_traffic_cone(const Modeller& ground);

/// Under a striped parasol.
void add_ice_cream_cart(const Modeller& ground);

}  // namespace recess::gfx
