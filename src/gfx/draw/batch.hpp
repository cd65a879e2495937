#pragma once

// The four kinds of vertex that scenery is drawn from. Their colours are final: no shader lights them.

#include <cstdint>
#include <vector>

#include "core/math.hpp"
#include "gfx/gl/mesh.hpp"
#include "gfx/image/image.hpp"

namespace recess::gfx {

struct ColorVertex {
    static constexpr Layout layout{Attribute::float3, Attribute::unorm4};
    Vec3 position{};
    Pixel color{};  ///< Its alpha is how much the breeze moves it.
};

struct TextureVertex {
    static constexpr Layout layout{Attribute::float3, Attribute::float2};
    Vec3 position{};
    Vec2 uv{};
};

/// One side of a ribbon that the shader turns to the camera.
struct WireVertex {
    static constexpr Layout layout{Attribute::float3, Attribute::float3, Attribute::float1, Attribute::unorm4,
                                   Attribute::float1};
    Vec3 position{};  ///< On the wire's axis.
    Vec3 along{};
    float radius = 0;  ///< Positive on the side toward `along` × the way to the eye.
    Pixel color{};
    float lift = 0;  ///< Metres toward the eye, to keep the ribbon out of a surface that the wire lies on.
};

/// A corner of a soft disc.
struct SpriteVertex {
    static constexpr Layout layout{Attribute::float3, Attribute::float2, Attribute::float1,
                                   Attribute::unorm4};
    Vec3 position{};
    Vec2 corner{};       ///< The disc ends where this is 1 long.
    float hardness = 1;  ///< 1 fades all the way from the middle; more keeps the fade nearer the rim.
    Pixel color{};       ///< Multiplied by its alpha.
};

template <class Vertex>
struct Batch {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;

    void clear() {
        vertices.clear();
        indices.clear();
    }

    /// The corners go round it.
    void quad(const Vertex& a, const Vertex& b, const Vertex& c, const Vertex& d) {
        strip(a, b, false);
        strip(d, c, true);
    }

    /// Adds a rung to a strip, `joined` to the rung before or starting afresh.
    void strip(const Vertex& left, const Vertex& right, bool joined) {
        const auto rung = static_cast<std::uint32_t>(vertices.size());
        vertices.push_back(left);
        vertices.push_back(right);
        if (!joined) return;
        for (const std::uint32_t index : {rung - 2, rung - 1, rung + 1, rung - 2, rung + 1, rung}) {
            indices.push_back(index);
        }
    }

    Mesh to_mesh() const { return Mesh(Vertex::layout, vertices, indices); }
};

/// A batch that is filled afresh every frame.
template <class Vertex>
class StreamedBatch : public Batch<Vertex> {
public:
    void draw() {
        mesh_.stream(this->vertices, this->indices);
        mesh_.draw();
    }

private:
    Mesh mesh_{Vertex::layout};
};

/// Adds a soft disc that reaches `half_across` and `half_up` from its centre. `color` is multiplied by its
/// alpha.
inline void add_sprite(Batch<SpriteVertex>& batch, const Vec3& center, const Vec3& half_across,
                       const Vec3& half_up, const Pixel& color, float hardness) {
    const auto corner = [&](float x, float y) {
        return SpriteVertex{center + half_across * x + half_up * y, {x, y}, hardness, color};
    };
    batch.quad(corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1));
}

/// The same, for a colour with straight alpha.
inline void add_sprite(Batch<SpriteVertex>& batch, const Vec3& center, const Vec3& half_across,
                       const Vec3& half_up, const glm::vec4& color, float hardness) {
    add_sprite(batch, center, half_across, half_up, to_pixel(glm::vec4(Vec3(color), 1) * color.a), hardness);
}

}  // namespace recess::gfx
