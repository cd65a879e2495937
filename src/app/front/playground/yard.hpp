#pragma once

// The playground as it is modelled, before it is lit.

#include <deque>

#include "app/front/playground/plan.hpp"
#include "core/random.hpp"
#include "gfx/bake/scene.hpp"

namespace recess::app::playground {

/// How a part moves, for ever.
struct Motion {
    Vec3 pivot{};
    Vec3 axis = up;
    float radians_per_s = 0;
    float bob_m = 0;

    glm::mat4 at(float time_s) const;
};

struct Yard {
    struct Mover {
        gfx::Model model;
        Motion motion;
    };

    gfx::Scene scene;  ///< Its `surround` is the ground, and its murals are the signs.
    std::deque<Mover> movers;
    gfx::Model stand_ins{.detail = gfx::Detail::coarse};  ///< Unseen: they cast the shadows of people.
    Random random;

    /// A model of its own in a corner's frame.
    gfx::Modeller add_prop(view::Corner corner);
    /// One at the origin of `frame`, turning about that frame's `axis`.
    gfx::Modeller add_mover(const gfx::Modeller& frame, const Vec3& axis, float radians_per_s,
                            float bob_m = 0);
};

Yard model_yard(gfx::Quality quality);

}  // namespace recess::app::playground
