#pragma once

// Pictures of the courts themselves, and strips of what moves in them.

#include "view/scene.hpp"

namespace recess::hoops {

/// The same play on the Rooftop.
view::Take moved_to_rooftop(const Rules& rules, view::Take take);

template <view::Take (*Stage)(const Rules&)>
view::Take on_rooftop(const Rules& rules) {
    return moved_to_rooftop(rules, Stage(rules));
}

/// From a corner, across the court to the far basket.
view::Take far_end(const Rules& rules);

/// The bleachers, as the side that they support scores.
view::Take crowd(const Rules& rules);

view::Take crowd_strip(const Rules& rules);
view::Take net_strip(const Rules& rules);
view::Take gust_strip(const Rules& rules);

/// A knock-down's dust and sparks, and then a basket's confetti.
view::Take particle_strip(const Rules& rules);

}  // namespace recess::hoops
