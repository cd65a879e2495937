#pragma once

#include <optional>

#include "gfx/camera.hpp"
#include "ui/canvas.hpp"

namespace recess::view {

/// Sees the world as a camera does, in canvas units.
class Lens {
public:
    Lens(const ui::Canvas& canvas, const gfx::Camera& camera);

    /// Perhaps off the canvas; nothing for a point behind the camera.
    std::optional<Vec2> project(const Vec3& point) const;
    /// How many units a metre spans at `point`.
    float scale_at(const Vec3& point) const;
    /// Which way to turn to see `point`, as a unit vector on the canvas. Straight behind is down.
    Vec2 bearing(const Vec3& point) const;

private:
    glm::mat4 view_;
    Vec2 centre_;
    float focal_length_;
};

}  // namespace recess::view
