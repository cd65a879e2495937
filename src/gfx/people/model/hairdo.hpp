#pragma once

// Hair in head space: a cap cut at the hairline, with locks and puffs of curls standing on it.

#include <array>
#include <vector>

#include "gfx/people/outfit.hpp"
#include "gfx/sdf/shapes.hpp"

namespace recess::gfx::people {

/// A curved, tapering strand.
class Lock {
public:
    /// A quadratic Bézier curve, which bends toward `bend` without reaching it. The radii follow the same
    /// curve.
    Lock(const sdf::Sphere& root, const sdf::Sphere& bend, const sdf::Sphere& tip);

    float operator()(const Vec3& p) const;
    const sdf::Sphere& bound() const { return bound_; }

private:
    std::array<sdf::Capsule, 5> links_;
    sdf::Sphere bound_;
};

/// A mass of tight curls.
class Puff {
public:
    Puff(const sdf::Ellipsoid& core, int curl_count, float curl_radius);

    float operator()(const Vec3& p) const;

private:
    sdf::Ellipsoid core_;
    float curl_radius_;
    std::vector<sdf::Sphere> curls_;
};

struct Hairdo {
    float cap_thickness = 0.016F;
    bool combed = false;  ///< The cap has grooves.
    std::vector<Lock> locks;
    std::vector<Puff> puffs;
    std::vector<sdf::Torus> ties;
    float sway = 0;        ///< How much of a figure's hair sway the outermost hair takes.
    float crown_sway = 1;  ///< And how much of that is left to hair above the crown.

    explicit Hairdo(HairStyle style);

    float operator()(const Vec3& p) const;
};

}  // namespace recess::gfx::people
