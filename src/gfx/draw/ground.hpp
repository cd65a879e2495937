#pragma once

#include <vector>

#include "gfx/draw/brushes.hpp"
#include "gfx/draw/painting.hpp"
#include "gfx/model/paths.hpp"
#include "gfx/shadows.hpp"

namespace recess::gfx {

/// Painted on the floor, and kept sharp at any distance.
struct Markings {
    std::vector<Path> lines;
    float half_width = 0.04F;
    Vec3 sunlit{1, 0.97F, 0.9F};  ///< As seen on screen.
    Vec3 shaded{0.7F, 0.73F, 0.84F};
};

/// The ground with its light baked in. Both paintings are centred on the origin.
struct LitGround {
    Painting floor;      ///< Where the game is played. Its alpha is how much of the sun it sees.
    Image floor_shaded;  ///< The floor and its markings as they look with the sun hidden.
    Painting surround;   ///< Larger and coarser.
};

/// Draws the ground, and the shadows of what moves over the floor. Those show the shaded floor in place of
/// the lit one, so they merge with each other and with the scenery's.
class Ground {
public:
    Ground(const LitGround& ground, const Markings& markings, Quality quality);

    void draw_opaque(const Brushes& brushes, const Viewpoint& view, const Shadows& shadows);
    void draw_blended(const Brushes& brushes, const Shadows& shadows);

private:
    Quality quality_;
    HungPainting floor_;
    Texture floor_shaded_;
    HungPainting surround_;
    Mesh lines_;
    Program shadow_program_;
    Program line_program_;
    Mesh casters_{Attribute::float3};
    StreamedBatch<SpriteVertex> spots_;
};

}  // namespace recess::gfx
