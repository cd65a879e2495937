#pragma once

#include <glm/mat4x4.hpp>

#include <algorithm>
#include <array>

#include "core/math.hpp"

namespace recess::gfx {

struct Bounds {
    Vec3 low{INFINITY};
    Vec3 high{-INFINITY};

    void include(const Vec3& point, float margin = 0) {
        low = glm::min(low, point - margin);
        high = glm::max(high, point + margin);
    }

    bool contains(const Vec3& point) const { return glm::min(glm::max(point, low), high) == point; }
    Vec3 center() const { return (low + high) / 2.0F; }
    Vec3 half() const { return (high - low) / 2.0F; }
};

/// The four sides of what a camera sees.
class Frustum {
public:
    /// A point is in view where −w ≤ x, y ≤ w after projection, so each side is a sum of two of the matrix's
    /// rows.
    explicit Frustum(const glm::mat4& view_projection) {
        const glm::mat4 rows = glm::transpose(view_projection);
        sides_ = {rows[3] + rows[0], rows[3] - rows[0], rows[3] + rows[1], rows[3] - rows[1]};
    }

    /// Never false for a box that shows; it may be true for one just out of view.
    bool may_see(const Bounds& box) const {
        return std::ranges::all_of(sides_, [&](const glm::vec4& side) {
            const Vec3 inward(side);
            return dot(inward, box.center()) + dot(glm::abs(inward), box.half()) + side.w >= 0;
        });
    }

private:
    std::array<glm::vec4, 4> sides_{};
};

}  // namespace recess::gfx
