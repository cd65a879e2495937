#pragma once

#include <vector>

#include "gfx/draw/batch.hpp"
#include "gfx/draw/brushes.hpp"

namespace recess::gfx {

/// An upright stretch of chain-link.
struct NettingPanel {
    Vec3 low{};    ///< The bottom of one end,
    Vec3 high{};   ///< and the top of the other.
    Vec3 color{};  ///< As seen on screen. All the panels of a scene take the first one's.
};

/// Chain-link, as diamonds worked out for each pixel. It fades away with distance, which keeps the background
/// calm and spares the far panels.
class Netting {
public:
    Netting(std::vector<NettingPanel> panels, Quality quality);

    /// In the blended pass.
    void draw(const Viewpoint& view);

private:
    std::vector<NettingPanel> panels_;
    float reach_m_;
    Program program_{"scenery/netting.glsl"};
    StreamedBatch<TextureVertex> batch_;
};

}  // namespace recess::gfx
