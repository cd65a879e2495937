#pragma once

#include <vector>

#include "app/front/playground/lit_yard.hpp"
#include "gfx/draw/brushes.hpp"

namespace recess::app::playground {

/// Draws a lit yard at the plan's origin.
class Scenery {
public:
    Scenery(const LitYard& yard, gfx::Quality quality);

    void draw_opaque(const gfx::Brushes& brushes, const gfx::Camera& camera, float time_s);
    /// After `draw_opaque`.
    void draw_blended(const gfx::Brushes& brushes) const;

private:
    struct Part {
        gfx::Prop prop;
        Motion motion;
    };
    struct Showing {
        const gfx::Prop* prop = nullptr;
        glm::mat4 place{1};
        float distance = 0;
    };

    gfx::Texture ground_;
    gfx::Mesh ground_shape_;
    std::vector<gfx::HungPainting> signs_;
    std::vector<Part> parts_;
    std::vector<Showing> showing_;  ///< The nearest first.
};

}  // namespace recess::app::playground
