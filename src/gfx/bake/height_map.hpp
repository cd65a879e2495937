#pragma once

#include "gfx/image/image.hpp"
#include "gfx/model/model.hpp"

namespace recess::gfx {

/// For each spot on the ground, how high up the ray of light that lands there the topmost obstacle is. It is
/// a shadow map whose texels are square on the ground, where shadows are seen most closely.
class HeightMap {
public:
    /// A ray moves by `slant` along x and z for each metre that it falls. The map is centred on the origin.
    HeightMap(Vec2 slant, Vec2 half_extent, float texels_per_m);

    void add(const Model& model);

    /// Whether the light gets down to `point`. Off the map it does.
    bool reaches(const Vec3& point) const;

    /// The share of `taps` rays within `radius` of `point` that get down to its height.
    float share_reaching(const Vec3& point, float radius, int taps) const;

    /// Over the middle `half_extent` of the map: 1 where the ray gets down to `height`, else 0.
    Grid<float> lit_at(float height, Vec2 half_extent) const;

private:
    /// Texels along x and y, and the height in z.
    Vec3 to_map(const Vec3& point) const;
    void add_triangle(const Vec3& a, const Vec3& b, const Vec3& c);
    void add_wire(const Wire& wire);

    Vec2 slant_;
    float texels_per_m_;
    Grid<float> heights_;
};

}  // namespace recess::gfx
