#pragma once

// A body is a list of parts. Each is one distance field, with what is needed to mesh, skin and paint it.

#include <array>
#include <cstdint>
#include <functional>
#include <variant>
#include <vector>

#include "gfx/people/skin/weights.hpp"
#include "gfx/sdf/surface.hpp"

namespace recess::gfx::people {

/// Levels of detail, from the finest.
enum Level : std::uint8_t { portrait, close, middle, distant, level_count };

/// Which shader paints a part. `plain` has no edges in its paint, and `knit` lies over skin in a striped
/// tube.
enum class Material : std::uint8_t { plain, knit, face, hair, top, bottom, shoe };
inline constexpr int material_count = 7;

/// Which of an outfit's colours a plain or knit part takes.
enum class Dye : std::uint8_t { skin, sleeve, trim, headwear, gold };

/// What is culled together.
enum class Region : std::uint8_t { head, trunk, arms, legs };
inline constexpr int region_count = 4;

/// Meshes a part on a grid, and simplifies that for each level.
struct Sculpt {
    float cell = 0;                            ///< For a portrait.
    std::array<int, level_count> triangles{};  ///< Of one of a pair. With 0, it is left out.
    float ripple = 0;                          ///< See `sdf::simplify`.
    sdf::Field hidden;  ///< Where other parts cover this one in every pose, if anywhere.
};

/// Meshes a part as rings round an axis.
struct Wrap {
    struct Ring {
        float at = 0;
        Level coarsest{};  ///< The last level that has it.
    };

    sdf::Axis axis;
    std::vector<Ring> rings;
    std::array<std::uint32_t, level_count> sides{};
};

struct Part {
    Material material{};
    Dye dye{};
    Region region{};

    sdf::Field field;
    sdf::Bounds bounds;
    bool paired = false;  ///< This is the left one of two, and the right is its mirror image.
    std::variant<Sculpt, Wrap> meshing;
    float hull_swell = 0;  ///< Metres added in a coarse hull, where fingers and locks would become shards.

    float occlusion_reach = 0.07F;
    float occlusion_strength = 1;  ///< Less where poses bring the creases of the bind pose into the open.
    std::function<Weights(const Vec3&)> weights;
    /// The coordinates that its material's shader paints by. It is asked about both of a pair.
    std::function<Vec3(const Vec3&)> paint = [](const Vec3&) { return Vec3{}; };
    std::function<Vec3(const Vec3& point, const Vec3& normal)> bend_normal;  ///< If lit as another shape.
};

using Parts = std::vector<Part>;

}  // namespace recess::gfx::people
