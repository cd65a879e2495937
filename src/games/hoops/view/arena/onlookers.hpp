#pragma once

#include <vector>

#include "games/hoops/view/arena/court_plan.hpp"
#include "games/hoops/view/moment.hpp"
#include "view/crowd/audience.hpp"

namespace recess::hoops {

/// On the bleachers, on the benches and along the fence. Those at one end all support one team.
std::vector<view::Onlooker> place_onlookers(const CourtPlan& plan);

/// Has the audience answer what has just happened, and follow `ball`.
void stir_onlookers(view::Audience& audience, const Moment& moment, const Vec3& ball);

}  // namespace recess::hoops
