#pragma once

// Fixed shapes, each known by its distance from a point, and spheres swept against them.

#include <optional>
#include <variant>

#include "core/math.hpp"

namespace recess::physics {

/// Everything below `height`.
struct Ground {
    float height = 0;
};

/// Aligned with the axes.
struct Box {
    Vec3 centre{};
    Vec3 half{};
};

struct Capsule {
    Vec3 from{};
    Vec3 to{};
    float radius = 0;
};

/// A level torus.
struct Ring {
    Vec3 centre{};
    float radius = 0;  ///< To the middle of the tube.
    float tube_radius = 0;
};

using Shape = std::variant<Ground, Box, Capsule, Ring>;

struct Separation {
    float distance = 0;  ///< To the surface; negative inside.
    Vec3 normal{};       ///< The way in which it grows.
};

Separation separation(const Shape& shape, const Vec3& point);

Vec3 nearest_on_segment(const Vec3& from, const Vec3& to, const Vec3& point);

struct Hit {
    float fraction = 0;  ///< Of the path.
    Vec3 position{};     ///< Of the sphere's centre, clear of the shape.
    Vec3 normal{};
};

/// Where a sphere that moves straight from `from` to `to` first runs into `shape`, however long the path.
std::optional<Hit> sweep(const Shape& shape, float radius, const Vec3& from, const Vec3& to);

}  // namespace recess::physics
