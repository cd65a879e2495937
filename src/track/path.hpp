#pragma once

// What a level is made from: a few points, measured from the start. It says nothing of where the walk was.

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "core/math.hpp"

namespace recess::track {

/// Each from 0, none, to 1, the most.
struct Dangers {
    float enemies = 0;
    float holes = 0;

    bool operator==(const Dangers&) const = default;
};

struct Point {
    Vec3 position{0};  ///< Metres: x is east, y is up and z is south.
    Dangers dangers;

    bool operator==(const Point&) const = default;
};

struct Path {
    std::string name;
    std::vector<Point> points;

    bool operator==(const Path&) const = default;
};

/// Checkpoints nearer than this make platforms that run together.
inline constexpr float least_spacing_m = 5;

/// Along its points, climbs included.
float length_of(const Path& path);

inline constexpr int json_version = 1;

/// As a JSON string, made printable.
std::string quoted_name(std::string_view name);

/// In our own JSON, to the centimetre. Read and shaped with no length chosen, it gives the same path.
std::string to_json(const Path& path);

}  // namespace recess::track
