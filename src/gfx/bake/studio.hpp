#pragma once

#include <functional>
#include <optional>

#include "gfx/draw/card.hpp"
#include "gfx/draw/prop.hpp"
#include "gfx/gl/target.hpp"

namespace recess::gfx {

/// Takes the pictures for cards. It leaves the bound framebuffer as it was.
class Studio {
public:
    /// Draws the subject, given the matrix that projects it onto the card.
    using Subject = std::function<void(const glm::mat4& to_clip)>;

    /// What `eye` sees through `frame`, on a clear ground. It is drawn at twice the size, to smooth its
    /// edges.
    CardPicture shoot(const CardFrame& frame, const Vec3& eye, float pixels_per_m, const Subject& subject);

private:
    std::optional<Target> target_;
};

/// The least frame through which `eye` sees all of `model` that is above the ground. One that is fixed stands
/// at the model's nearest point.
CardFrame frame_for(const LitModel& model, Mount mount, const Vec3& eye);

}  // namespace recess::gfx
