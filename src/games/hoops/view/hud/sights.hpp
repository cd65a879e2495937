#pragma once

#include <span>
#include <vector>

#include "games/hoops/view/moment.hpp"
#include "ui/canvas.hpp"

namespace recess::hoops {

struct ArcDot {
    Vec2 centre;
    float progress = 0;  ///< From 0 at the path's first point to 1 at its last.
};

/// Dots `spacing` apart along `path`, the first of them `lead` from its start. Those outside `bounds` are
/// left out.
std::vector<ArcDot> space_dots(std::span<const Vec2> path, float lead, float spacing, const ui::Rect& bounds);

/// What the viewer aims with: the crosshair, or the arc with its landing spot and the brackets on the hoop,
/// and the cues that time a jump.
class Sights {
public:
    void update(const Moment& moment, float delta_s);
    void draw(ui::Canvas& canvas, const Moment& moment, const Vec3& ball) const;

private:
    float aiming_s_ = 0;
};

}  // namespace recess::hoops
