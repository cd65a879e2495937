#pragma once

#include "app/front/game_front.hpp"

namespace recess::app {

/// The player's courts, for any menu that chooses one.
extern const OwnLevels own_courts;

}  // namespace recess::app
