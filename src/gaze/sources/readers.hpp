#pragma once

// Each reader runs on a source's thread until its feed is closed. One that returns or throws is started
// again.

#include <span>

#include "gaze/sources/feed.hpp"

namespace recess::gaze {

void read_pupil(const Origin& origin, Feed& feed);
void read_open_gaze(const Origin& origin, Feed& feed);
void read_opentrack(const Origin& origin, Feed& feed);
/// At the pace at which they were recorded, once.
void play_back(std::span<const Sample> samples, Feed& feed);

}  // namespace recess::gaze
