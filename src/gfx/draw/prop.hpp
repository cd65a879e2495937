#pragma once

#include "gfx/draw/batch.hpp"
#include "gfx/frustum.hpp"

namespace recess::gfx {

/// A model with its light baked in.
struct LitModel {
    Batch<ColorVertex> faces;
    Batch<WireVertex> wires;
    Bounds bounds;
    bool two_sided = false;
};

/// The same, in the driver's memory.
struct Prop {
    explicit Prop(const LitModel& model)
        : faces(model.faces.to_mesh()),
          wires(model.wires.to_mesh()),
          bounds(model.bounds),
          two_sided(model.two_sided) {}

    Mesh faces;
    Mesh wires;
    Bounds bounds;
    bool two_sided;
};

}  // namespace recess::gfx
