#pragma once

// Things that stand about on a roof. Each has its foot at the origin and faces +z.

#include <cstdint>

#include "gfx/model/modeller.hpp"

namespace recess::gfx {

/// A wall with a coping, round a roof of `half_extent`, and the top storeys of the building under it.
void add_parapet(const Modeller& roof, Vec2 half_extent);

/// Where the lamp over a stair house's door is.
inline constexpr Vec3 door_lamp{0, 2.65F, 0.35F};

/// 4.4 m wide, with its door on z = 0.
void add_stair_house(const Modeller& roof);

/// With a duct that runs off behind it.
void add_air_conditioner(const Modeller& roof);

void add_vent(const Modeller& roof);
void add_satellite_dish(const Modeller& roof);

/// For two, whose seats are as high as a bench's.
void add_sofa(const Modeller& roof, std::uint32_t color);

/// On all fours, with its tail up.
void add_cat(const Modeller& ledge, std::uint32_t color);

}  // namespace recess::gfx
