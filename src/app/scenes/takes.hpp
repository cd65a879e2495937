#pragma once

#include "app/client/client.hpp"
#include "view/scene.hpp"

namespace recess::app {

/// Plays the take to the game's view, and leaves its picture in the client's framebuffer.
void draw_take(Client& client, const Rules& rules, const view::Take& take);

}  // namespace recess::app
