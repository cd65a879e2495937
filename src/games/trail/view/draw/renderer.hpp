#pragma once

#include <vector>

#include "games/trail/view/draw/panorama.hpp"
#include "gfx/draw/guest.hpp"
#include "gfx/stage/stage.hpp"

namespace recess::trail {

/// Draws drafts. It holds nothing of any one level, so a new level costs it nothing.
class Renderer {
public:
    explicit Renderer(gfx::Quality quality);

    /// It may reorder the draft's lists. `guest` may be null.
    void draw(Draft& draft, const gfx::Camera& camera, float time_s, float render_scale, gfx::Guest* guest);

private:
    void draw_pieces(const std::array<std::vector<Placement>, piece_count>& placements);
    void draw_sprites(const gfx::Batch<gfx::SpriteVertex>& sprites);

    gfx::Stage stage_;
    gfx::Brushes brushes_;
    gfx::Program plain_{"trail/piece.glsl"};
    gfx::Program faced_{"trail/piece.glsl", gfx::Defines{"FACE"}};
    std::vector<gfx::Mesh> pieces_;  ///< By Piece.
    gfx::Mesh sprites_{gfx::SpriteVertex::layout};
    Cutouts cutouts_;
    Panorama panorama_;
};

}  // namespace recess::trail
