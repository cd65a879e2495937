#pragma once

// What the editor draws over the court, and what the pointer finds there.

#include <optional>
#include <vector>

#include "app/courts/editor/pieces.hpp"
#include "view/hud/lens.hpp"

namespace recess::app {

class CourtOverlay {
public:
    /// The canvas and the court must outlast it.
    CourtOverlay(ui::Canvas& canvas, const gfx::Camera& camera, const hoops::Court& court)
        : canvas_(canvas), lens_(canvas, camera), court_(court) {}

    /// The one of `pieces` that a point of the canvas is on.
    std::optional<Piece> piece_at(Vec2 point, const std::vector<Piece>& pieces) const;

    /// On the floor round it. A hoop that slides has its track too.
    void draw_ring(Piece piece, const ui::Colour& colour, float thickness) const;
    /// Its title, on a pin over it.
    void draw_tag(Piece piece, const ui::Colour& colour) const;
    /// The cage and the lines, for while the scenery lags behind them.
    void draw_outline() const;
    /// An arrow over the centre spot, between two lines that show how far it veers.
    void draw_wind() const;

private:
    void draw_path(const std::vector<Vec3>& path, const ui::Colour& colour, float thickness) const;

    ui::Canvas& canvas_;
    view::Lens lens_;
    const hoops::Court& court_;
};

}  // namespace recess::app
