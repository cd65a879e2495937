#pragma once

#include <memory>
#include <span>

#include "gfx/camera.hpp"
#include "gfx/people/figure.hpp"
#include "gfx/people/outfit.hpp"
#include "gfx/quality.hpp"
#include "gfx/shadows.hpp"

namespace recess::gfx {

/// Draws skinned people. `Figure::body` indexes the outfits that it was made with, and a figure must be posed
/// on the rig of that outfit's `look.build.proportions()`.
class People {
public:
    /// Builds the bodies on every core, or reads them from the cache. Needs a current OpenGL context.
    People(std::span<const Outfit> outfits, Quality quality);
    People(People&& other) noexcept;
    People& operator=(People&& other) noexcept;
    ~People();

    /// Makes one more body, and returns its index.
    int add(const Outfit& outfit);

    /// Adds each figure's coarse mesh and the contact spots under its body and feet.
    void cast_shadows(std::span<const Figure> figures, Shadows& shadows) const;

    /// Draws, opaque and nearest first, the figures that `camera` sees, in the light of the current frame.
    void draw(std::span<const Figure> figures, const Camera& camera) const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace recess::gfx
