#pragma once

#include "app/front/game_front.hpp"

namespace recess::app {

extern const GameFront trail_front;

}  // namespace recess::app
