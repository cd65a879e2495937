#pragma once

// Scenery as it is modelled: painted triangles in the world, not yet lit.

#include <cstdint>
#include <vector>

#include "gfx/color.hpp"
#include "gfx/image/image.hpp"
#include "gfx/model/paths.hpp"
#include "gfx/quality.hpp"

namespace recess::gfx {

/// The `core` of a clump of leaves takes light as a leaf does but casts no shadow, which leaves the dapple.
enum class Matter : std::uint8_t { solid, leaf, core };

struct Paint {
    Vec3 color{1};   ///< Linear.
    float glow = 0;  ///< 0 to 1: how much of the colour shows whatever the light.
    float open = 1;  ///< 0 in a crease and 1 in the open.
    float sway = 0;  ///< 0 to 1: how much the breeze moves it.
    Matter matter = Matter::solid;

    /// The same, darker or lighter.
    constexpr Paint operator*(float brightness) const {
        Paint result = *this;
        result.color = {color.x * brightness, color.y * brightness, color.z * brightness};
        return result;
    }
};

constexpr Paint paint(std::uint32_t hex, float glow = 0) {
    return {.color = linear(hex), .glow = glow};
}

/// A tube's core, which is far paler than its colour.
constexpr Paint neon_paint(std::uint32_t hex) {
    const Vec3 color = linear(hex);
    return {.color = {1.2F * color.x + 0.3F, 1.2F * color.y + 0.3F, 1.2F * color.z + 0.3F}, .glow = 1};
}

struct ModelVertex {
    Vec3 position{};
    Vec3 normal{};
    Paint paint;
};

/// A tube that is drawn as a ribbon facing the camera, so that its edges are smooth however thin it is.
struct Wire {
    Path path;
    float start_radius = 0;
    float end_radius = 0;
    Paint paint;
    bool sheathed = false;  ///< It lies inside faces of the same shape, and only its edges show.
};

/// A `coarse` model has few triangles, and wires along its edges to smooth them without multisampling.
enum class Detail : std::uint8_t { coarse, fine };

constexpr Detail detail_for(Quality quality) {
    return quality == Quality::high ? Detail::fine : Detail::coarse;
}

struct Model {
    Detail detail = Detail::fine;
    bool two_sided = false;
    std::vector<ModelVertex> vertices;
    std::vector<std::uint32_t> indices;
    std::vector<Wire> wires;
    Image texture;          ///< Most have none. It tiles, and is multiplied into the paint.
    std::vector<Vec2> uvs;  ///< One for each vertex, if there is a texture.
};

}  // namespace recess::gfx
