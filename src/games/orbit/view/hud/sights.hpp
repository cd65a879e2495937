#pragma once

#include <span>
#include <vector>

#include "games/orbit/rules/events.hpp"
#include "games/orbit/view/hud/readings.hpp"
#include "view/hud/lens.hpp"

namespace recess::orbit {

/// The middle of the picture: the reticle, the lead marker, hits given and taken, and warnings.
class Sights {
public:
    void update(const Readings& now, std::span<const Event> events, float delta_s);
    /// For a pilot in flight.
    void draw(ui::Canvas& canvas, const view::Lens& lens, const Readings& now) const;

private:
    struct Wound {
        Vec3 from{0};  ///< A direction in the world.
        bool shielded = false;
        float age_s = 0;
    };

    void draw_wounds(ui::Canvas& canvas, const view::Lens& lens, const Readings& now, Vec2 centre) const;

    std::vector<Wound> wounds_;
    float hit_ = 0;       ///< 1 as a torpedo of the pilot's lands, and soon 0.
    bool holed_ = false;  ///< That one reached the hull.
    float lock_ = 0;      ///< Follows whether a shot would land.
};

/// A small pointer with a rim of ink. `toward` is a unit vector.
void draw_chevron(ui::Canvas& canvas, Vec2 centre, Vec2 toward, float size, const ui::Colour& colour);

}  // namespace recess::orbit
