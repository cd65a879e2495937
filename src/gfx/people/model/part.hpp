#pragma once

// A body is a list of parts. Each is one distance field, with what is needed to mesh, skin and paint it.

#include <array>
#include <cstdint>
#include <functional>
#include <vector>

#include "gfx/people/skin/weights.hpp"
#include "gfx/sdf/surface.hpp"

namespace recess::gfx::people {

/// Levels of detail, from the finest.
enum Level : std::uint8_t { portrait, close, middle, distant, level_count };

/// Which shader paints a part.
enum class Material : std::uint8_t { skin, face, hair, top, bottom, shoe };
inline constexpr int material_count = 6;

/// What lies over `Material::skin` wherever the z of its paint coordinate is above 0.
enum class Cover : std::uint8_t { sleeve, sweatband, headwear, gold, cord };

/// Paint coordinates for `Material::skin`.
inline constexpr Vec3 bare{0, 0, -1};
inline constexpr Vec3 covered{0, 0, 1};

/// What is culled together.
enum class Region : std::uint8_t { head, trunk, arms, legs };
inline constexpr int region_count = 4;

struct Part {
    Material material{};
    Cover cover{};
    Region region{};

    sdf::Field field;
    sdf::Bounds bounds;
    bool paired = false;  ///< The field is the left one of two.
    sdf::Field hidden;    ///< Where other parts cover this one in every pose, if anywhere.

    float cell = 0;                            ///< Of the grid, for a portrait.
    std::array<int, level_count> triangles{};  ///< Of one of a pair. With 0, it is left out.
    float ripple = 0;                          ///< See `sdf::simplify`.

    float occlusion_reach = 0.07F;
    std::function<Weights(const Vec3&)> weights;
    std::function<Vec3(const Vec3&)> paint;  ///< The coordinates that its material's shader paints by.
    std::function<Vec3(const Vec3& point, const Vec3& normal)> bend_normal;  ///< If lit as another shape.
};

using Parts = std::vector<Part>;

}  // namespace recess::gfx::people
