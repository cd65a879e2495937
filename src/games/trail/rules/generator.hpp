#pragma once

#include <cstdint>

#include "core/random.hpp"
#include "games/trail/rules/level.hpp"
#include "track/path.hpp"

namespace recess::trail {

/// Grows whenever the same path and recipe would give another level.
inline constexpr int generator_version = 1;

struct Recipe {
    std::uint32_t seed = 1;
    float scale = 4;
    float jitter = 5;          ///< How far a platform is moved on each axis, at most.
    float enemy_rate = 0.05F;  ///< A block's chance of an enemy where they are most.
    float hole_rate = 0.25F;   ///< The share of cells that are holes where they are most.

    bool operator==(const Recipe&) const = default;
};

enum class Stream : std::uint8_t { platform, holes, enemies };

/// One for each platform or road, so that a change to one leaves the others alone.
inline Random stream_of(const Recipe& recipe, Stream stream, std::size_t index) {
    const std::size_t number = 1 + static_cast<std::size_t>(stream) * max_platforms + index;
    return Random::stream(recipe.seed, static_cast<std::uint32_t>(number));
}

/// Platform i stands for point i, at `scale` times its position and then jittered. One with no room there is
/// moved further, and a path too long for `max_rows` is scaled by less. Every level can be finished.
/// Throws an Error unless the path has from 2 to `max_platforms` points.
Level make_level(const track::Path& path, const Recipe& recipe);

}  // namespace recess::trail
