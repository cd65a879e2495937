#pragma once

#include "gfx/draw/batch.hpp"
#include "gfx/gl/texture.hpp"

namespace recess::gfx {

/// A picture laid on a rectangle in the world.
struct Painting {
    Vec3 corner{};  ///< Of the picture's top left.
    Vec3 across{};  ///< From there to its top right,
    Vec3 down{};    ///< and to its bottom left.
    Image image;

    /// Level and centred on the origin, with x to the right and z downward.
    static Painting on_ground(Vec2 half_extent, float pixels_per_m) {
        return {.corner = {-half_extent.x, 0, -half_extent.y},
                .across = {2 * half_extent.x, 0, 0},
                .down = {0, 0, 2 * half_extent.y},
                .image = Image(glm::ivec2(2.0F * half_extent * pixels_per_m + 0.5F))};
    }

    /// Along x and z, for a painting on the ground.
    Vec2 half_extent() const { return {-corner.x, -corner.z}; }

    Vec3 point(Vec2 uv) const { return corner + across * uv.x + down * uv.y; }
    Vec3 normal() const { return direction_of(cross(down, across)); }

    /// Adds the part between two corners, facing the front.
    void add_to(Batch<TextureVertex>& batch, Vec2 low = Vec2(0), Vec2 high = Vec2(1)) const {
        const auto at = [&](float u, float v) { return TextureVertex{point({u, v}), {u, v}}; };
        batch.quad(at(low.x, high.y), at(high.x, high.y), at(high.x, low.y), at(low.x, low.y));
    }
};

/// A painting in the driver's memory.
struct HungPainting {
    HungPainting(const Painting& painting, Filter filter) : texture(painting.image, filter) {
        Batch<TextureVertex> batch;
        painting.add_to(batch);
        mesh = batch.to_mesh();
    }

    void draw() const {
        texture.bind();
        mesh.draw();
    }

    Texture texture;
    Mesh mesh{TextureVertex::layout};
};

}  // namespace recess::gfx
