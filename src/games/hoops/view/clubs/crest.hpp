#pragma once

#include <filesystem>

#include "core/math.hpp"
#include "games/hoops/rules/club.hpp"
#include "gfx/image/image.hpp"

namespace recess::hoops {

inline constexpr int longest_logo_side = 2048;
inline constexpr int most_logo_megabytes = 8;

/// The signed distance to a shape that fits the square from −1 to 1, with y down.
float shape_distance(Shape shape, Vec2 point);

/// On a clear ground, with its colours multiplied by their opacity.
gfx::Image paint_crest(const Crest& crest, int side_px);

/// Makes a PNG or JPEG file the crest's picture, shrunk to fit. Throws an Error that says why a file will not
/// do, and changes nothing; one that is too large is refused from its size and its header, undecoded.
void import_logo(const std::filesystem::path& file, Crest& crest);

}  // namespace recess::hoops
