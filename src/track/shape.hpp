#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "track/path.hpp"
#include "track/recording.hpp"

namespace recess::track {

/// What a danger follows, wherever no person has set it.
enum class Driver : std::uint8_t {
    light,      ///< The most from 5000 lux up. With no such readings, it follows the pace.
    proximity,  ///< The most when covered. With no such readings, it follows the slope.
    pace,       ///< More where the walker was quick.
    slope,      ///< More where the ground is steep, or the way winds.
    even,       ///< `difficulty` everywhere.
};

inline constexpr float default_length_m = 150;

struct ShapeOptions {
    /// A longer recording is scaled down to this; a shorter one is not enlarged. Unset, it is
    /// `default_length_m`, except that a saved path keeps its size up to `longest_m`.
    std::optional<float> length_m;
    /// What a level can hold.
    float longest_m = 1000;
    std::size_t most_points = 64;

    Driver enemies = Driver::light;
    Driver holes = Driver::proximity;
    float difficulty = 0.5F;  ///< From 0 to 1. It scales pace and slope, and leaves sensors alone.
};

/// From 2 to `most_points` points, the first at the origin, in whole centimetres. Neighbours may be close,
/// one above the other, or the same.
Path shape(const Recording& recording, const ShapeOptions& options = {});

}  // namespace recess::track
