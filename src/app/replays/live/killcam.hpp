#pragma once

#include "app/replays/live/flashback.hpp"
#include "view/killcam.hpp"

namespace recess::app {

/// The last `length_s` of `recent`, in which `seat` was put out, from the culprit's seat or in free flight.
std::unique_ptr<Flashback> make_killcam(Client& client, const Rules& rules, const replay::Store& recent,
                                        int seat, view::Downfall downfall, double length_s);

}  // namespace recess::app
