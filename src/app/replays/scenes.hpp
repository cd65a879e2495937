#pragma once

// The replay screens for `recess screenshot`, with matches that bots play on the spot.

#include "app/client/client.hpp"

namespace recess::app {

void stage_replay_list(Client& client);
void stage_theatre(Client& client);
void stage_instant_replay(Client& client);
void stage_slow_motion(Client& client);
/// Of the first game that has one.
void stage_killcam(Client& client);

}  // namespace recess::app
