#pragma once

#include <span>

#include "gfx/bake/height_map.hpp"
#include "gfx/draw/prop.hpp"
#include "gfx/stage/lamp.hpp"
#include "gfx/stage/light.hpp"
#include "gfx/stage/sky.hpp"

namespace recess::gfx {

/// Bakes light, shadow and fog into the colours of a model's vertices. Fog is reckoned from the origin.
struct VertexLight {
    Light light;
    Sky sky;
    const HeightMap* sun = nullptr;  ///< With none, nothing is in shadow.
    std::span<const Lamp> lamps;

    /// Linear.
    Vec3 lamplight(const Vec3& point, const Vec3& normal) const;

    /// As seen on screen.
    Vec3 color_of(const ModelVertex& vertex) const;

    LitModel bake(const Model& model) const;

    /// Shades each side of the wire as it is seen from `eye`.
    void add_wire(const Wire& wire, const Vec3& eye, Batch<WireVertex>& batch) const;

    /// `color` at `position`, as it looks through the air.
    Vec3 fogged(const Vec3& color, const Vec3& position) const;
};

/// Where a scene is seen from when something must be baked for one point of view.
inline constexpr Vec3 typical_eye{0, 1.7F, 0};

}  // namespace recess::gfx
