#pragma once

#include <glm/ext/vector_uint4_sized.hpp>

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "core/math.hpp"
#include "gfx/image/image.hpp"
#include "ui/theme.hpp"

namespace recess::ui {

/// An opaque image that never changes. The driver keeps a copy for as long as it lives.
using Picture = std::shared_ptr<const gfx::Image>;

struct Vertex {
    Vec2 position;  ///< In pixels from the top left.
    Vec2 texel;
    glm::u8vec4 colour;  ///< Premultiplied.
};

struct PixelBox {
    glm::ivec2 low{};
    glm::ivec2 high{};  ///< One past the last pixel.
};

/// Indices that share a clip and a texture.
struct Batch {
    PixelBox clip;
    Picture picture;  ///< Null for the atlas.
    int first = 0;
    int count = 0;
};

/// What is done to each vertex on its way into the list.
struct Placement {
    float scale = 1;
    Vec2 offset{};
    float opacity = 1;

    Vec2 place(Vec2 pixel) const { return pixel * scale + offset; }
};

/// Triangles in the order in which they are blended.
class DrawList {
public:
    Placement placement;

    void reset(glm::ivec2 pixels);
    void set_clip(const PixelBox& clip);
    /// What the texels of the triangles that follow are in: null for the atlas.
    void set_picture(Picture picture);
    const PixelBox& clip() const { return batches_.back().clip; }

    /// Returns its index.
    int vertex(Vec2 pixel, Vec2 texel, const Colour& colour);
    void triangle(int a, int b, int c);
    /// Corners in order round it.
    void quad(int a, int b, int c, int d);
    /// An upright rectangle of the atlas.
    void image(Vec2 low, Vec2 high, Vec2 texel_low, Vec2 texel_high, const Colour& colour);

    glm::ivec2 pixels() const { return pixels_; }
    std::span<const Vertex> vertices() const { return vertices_; }
    std::span<const std::uint32_t> indices() const { return indices_; }
    std::span<const Batch> batches() const { return batches_; }

private:
    glm::ivec2 pixels_{};
    std::vector<Vertex> vertices_;
    std::vector<std::uint32_t> indices_;
    std::vector<Batch> batches_{Batch{}};
};

}  // namespace recess::ui
