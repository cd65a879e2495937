#pragma once

// A body's meshes, ready to be skinned. Nothing here needs OpenGL.

#include <array>
#include <cstdint>
#include <vector>

#include "gfx/people/model/parts.hpp"
#include "gfx/sdf/cache.hpp"

namespace recess::gfx::people {

struct Vertex {
    Vec3 position{};
    Vec3 paint{};
    std::array<std::int8_t, 3> normal{};
    std::int8_t openness = 0;  ///< 127 where nothing shades it.
    Influences influences;
};

/// One part at one level of detail: a run of the body's indices.
struct Section {
    Level level{};
    Material material{};
    Dye dye{};
    Region region{};
    std::uint32_t first = 0;
    std::uint32_t count = 0;
};

/// One closed skin round the whole body, to cast its shadow.
struct Hull {
    std::vector<Vec3> points;
    std::vector<Influences> influences;
    std::vector<std::uint32_t> indices;
};

struct BodyMesh {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
    std::vector<Section> sections;
    Hull hull;
};

struct Detail {
    Level finest = portrait;  ///< It and every coarser level are made.
    int hull_triangles = 0;
};

BodyMesh build_body(const Shape& shape, const Detail& detail);

/// `build_body`, or its result from an earlier run.
BodyMesh cached_body(const Cache& cache, const Shape& shape, const Detail& detail);

}  // namespace recess::gfx::people
