#pragma once

#include "gfx/people/figure.hpp"
#include "view/animation/spring.hpp"

namespace recess::view {

/// Hair and cloth stream against a body's motion, and bounce when that changes. A new Trail starts at rest.
class Trail {
public:
    /// Sets the figure's sways from how its pose has moved.
    void apply(gfx::Figure& figure, float delta_s);

private:
    bool started_ = false;
    Vec3 hair_at_{};
    Vec3 hips_at_{};
    Spring<Vec3> hair_;
    Spring<Vec3> cloth_;
};

}  // namespace recess::view
