#pragma once

// Signs that show a player where to go.

#include "ui/canvas.hpp"
#include "view/hud/lens.hpp"

namespace recess::view {

/// A round sign with a point along `toward`.
void draw_pin(ui::Canvas& canvas, Vec2 centre, Vec2 toward, ui::Icon icon, const ui::Colour& colour);

/// A pin that bobs over a point on the canvas.
void draw_pin_over(ui::Canvas& canvas, Vec2 point, float time_s, ui::Icon icon, const ui::Colour& colour);

/// Where an arrow sits to point along `bearing`: on an oval that clears the rest of the HUD.
Vec2 arrow_spot(const ui::Rect& bounds, Vec2 bearing);

/// A pin at the edge of the picture that points to something out of it.
void draw_arrow(ui::Canvas& canvas, const Lens& lens, const Vec3& target, ui::Icon icon,
                const ui::Colour& colour);

bool in_sight(const ui::Canvas& canvas, const Lens& lens, const Vec3& point);

/// A ring on the ground about `spot` with a pin over it, or an arrow to it.
void draw_beacon(ui::Canvas& canvas, const Lens& lens, const Vec3& spot, float radius, float time_s);

}  // namespace recess::view
