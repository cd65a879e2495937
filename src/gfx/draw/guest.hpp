#pragma once

#include "gfx/draw/brushes.hpp"
#include "gfx/shadows.hpp"

namespace recess::gfx {

/// Something that joins another's picture without being part of its scene, as the main menu's playground
/// joins a match. It draws in that picture's light and into its depth, and leaves the pass as it was.
class Guest {
public:
    virtual ~Guest() = default;

    /// The camera to use in place of the one that the host chose.
    virtual Camera steer(const Camera& hosts) = 0;
    /// Adds to the host's.
    virtual void cast_shadows(Shadows& /*shadows*/) const {}
    /// Before the host's scenery.
    virtual void draw_opaque(const Brushes& brushes, const Camera& camera) = 0;
    /// After it, in the blended pass.
    virtual void draw_blended(const Brushes& brushes, const Camera& camera) = 0;
};

}  // namespace recess::gfx
