#pragma once

// The times of day, which every scenery can be seen at.

#include "games/hoops/view/arena/court_plan.hpp"
#include "gfx/bake/scene.hpp"

namespace recess::hoops {

/// The court's own, or else its scenery's. The Moon's is like no hour on Earth, and stays `usual`.
Daylight hour_of(const Court& court);

/// At night the key light stands for the floodlights, which are high and nearly white.
gfx::Light light_at(Daylight hour);
gfx::Sky sky_at(Daylight hour);

/// The sun, or at night the moon.
void add_sun_or_moon(gfx::Scene& scene, Daylight hour);

/// A mast at each corner of one end.
void add_floodlights(gfx::Scene& scene, const CourtPlan& plan, int end);

}  // namespace recess::hoops
