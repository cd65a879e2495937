#pragma once

#include <vector>

#include "games/trail/view/draw/cutouts.hpp"
#include "gfx/draw/painting.hpp"

namespace recess::trail {

/// The sky, the far clouds and the land below, painted once on a box that travels with the camera. However
/// rich it is, it costs one fetch a pixel.
class Panorama {
public:
    Panorama(const Cutouts& cutouts, gfx::Quality quality);

    /// After all that is opaque, so that only what shows is filled.
    void draw(const gfx::Brushes& brushes, const gfx::Viewpoint& view) const;

private:
    std::vector<gfx::HungPainting> sides_;
};

}  // namespace recess::trail
