#pragma once

#include "core/random.hpp"
#include "gfx/model/modeller.hpp"

namespace recess::gfx {

/// A terrace along x, centred on the origin, with its fronts facing +z.
void add_row_of_houses(const Modeller& street, float length, Random& random);

enum class Hour : std::uint8_t { day, night };

/// Stepped, with windows on the sides that face the origin. It goes on below the ground, so that no view
/// finds its foot.
void add_tower(const Modeller& ground, float width, float height, Random& random, Hour hour = Hour::day);

/// A wooden tank on legs, about 4.7 m tall.
void add_water_tank(const Modeller& roof);

}  // namespace recess::gfx
