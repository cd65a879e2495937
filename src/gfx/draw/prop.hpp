#pragma once

#include <optional>

#include "gfx/draw/batch.hpp"
#include "gfx/frustum.hpp"
#include "gfx/gl/texture.hpp"

namespace recess::gfx {

/// A model with its light baked in.
struct LitModel {
    Batch<ColorVertex> faces;
    Batch<WireVertex> wires;
    Bounds bounds;
    bool two_sided = false;
    Image texture;  ///< As a Model has them.
    std::vector<Vec2> uvs;
};

/// The same, in the driver's memory.
struct Prop {
    explicit Prop(const LitModel& model);

    Mesh faces;
    Mesh wires;
    Bounds bounds;
    bool two_sided;
    std::optional<Texture> texture;  ///< With one, its faces want the tinted brush.
};

}  // namespace recess::gfx
