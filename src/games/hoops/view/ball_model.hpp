#pragma once

#include <memory>
#include <span>

#include "core/math.hpp"
#include "gfx/people/figure.hpp"
#include "gfx/people/wardrobe.hpp"
#include "gfx/quality.hpp"
#include "gfx/shadows.hpp"
#include "skeleton/rig.hpp"

namespace recess::hoops {

/// Draws the basketball.
class BallModel {
public:
    /// Needs a current OpenGL context.
    BallModel(float radius, gfx::Quality quality);
    BallModel(BallModel&& other) noexcept;
    BallModel& operator=(BallModel&& other) noexcept;
    ~BallModel();

    /// Adds a coarse ball, and a contact spot that shrinks and fades with height.
    void cast_shadow(const Vec3& position, gfx::Shadows& shadows) const;

    /// Draws it opaque, in the light of the current frame, and shaded by any hands of `figures` that are on
    /// it.
    void draw(const Vec3& position, const skeleton::Quat& orientation,
              std::span<const gfx::Figure> figures = {}, const gfx::BallColors& colors = {}) const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace recess::hoops
