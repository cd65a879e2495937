#pragma once

// What an online match draws over its game's own HUD.

#include <span>

#include "app/online/session/session.hpp"
#include "ui/prompts.hpp"

namespace recess::app {

/// A name for everybody who is talking, downward from the middle of the left edge.
void draw_speakers(ui::Canvas& canvas, const Session& session);

/// Nothing until the host has been silent for longer than loss alone explains.
void draw_trouble_banner(ui::Canvas& canvas, double silence_s);

/// Counts down the time for which a bot may still play a ranked seat.
void draw_forfeit_warning(ui::Canvas& canvas, double left_s);

/// A pill at the foot of the window: how things stand, and what can be pressed.
void draw_status_bar(ui::Canvas& canvas, ui::Icon icon, std::string_view status,
                     std::span<const ui::Hint> hints);

}  // namespace recess::app
