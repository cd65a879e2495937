#pragma once

#include <vector>

#include "gfx/draw/batch.hpp"
#include "gfx/draw/brushes.hpp"
#include "gfx/gl/texture.hpp"
#include "gfx/image/tiles.hpp"

namespace recess::gfx {

/// Small pictures from one sheet, which stand upright and turn to the camera. All are instances of one quad,
/// so a crowd is one call.
class Billboards {
public:
    /// The sheet's colours are multiplied by its alpha.
    Billboards(const Image& sheet, float pixels_per_m);

    /// Adds `part` of the sheet to the next `draw`, with the sheet's pixel `anchor` at `foot`. For each metre
    /// of height it leans `lean` to the right. One that is out of view is dropped.
    void add(const PixelBox& part, Vec2 anchor, const Vec3& foot, float lean, const Viewpoint& view);

    /// After all that is behind them and blended. They write depth, so thin things may follow.
    void draw(const Viewpoint& view);

private:
    struct Instance {
        static constexpr Layout layout{Attribute::float3, Attribute::float1, Attribute::float4,
                                       Attribute::float4};
        Vec3 foot{};
        float lean = 0;
        glm::vec4 metres{};  ///< Left, top, right and bottom, from the foot.
        glm::vec4 uvs{};
    };

    Texture sheet_;
    float pixels_per_m_;
    Mesh quad_;
    Program program_{"scenery/billboard.glsl"};
    std::vector<Instance> showing_;
};

}  // namespace recess::gfx
