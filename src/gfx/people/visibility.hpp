#pragma once

// Which parts of a figure are drawn, and how finely.

#include <array>
#include <optional>

#include "gfx/camera.hpp"
#include "gfx/people/figure.hpp"
#include "gfx/people/model/part.hpp"
#include "gfx/quality.hpp"

namespace recess::gfx::people {

/// By region: its level of detail, or nothing where the camera cannot see it.
using Visibility = std::array<std::optional<Level>, region_count>;

class Viewpoint {
public:
    Viewpoint(const Camera& camera, Quality quality);

    /// `finest` is the finest level that the figure's body has.
    Visibility visibility_of(const Figure& figure, Level finest) const;

private:
    bool sees(const Vec3& center, float radius) const;
    bool sees(const skeleton::Pose& pose, Region region) const;
    Level level_at(const Vec3& position) const;

    std::array<glm::vec4, 4> sides_{};  ///< The frustum's planes, with unit normals that point in.
    Vec3 eye_;
    float picture_height_at_1m_;
    Quality quality_;
};

}  // namespace recess::gfx::people
