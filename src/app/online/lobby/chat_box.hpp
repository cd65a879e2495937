#pragma once

#include <optional>

#include "app/online/session/session.hpp"

namespace recess::app {

/// As many of the newest lines as fit, upward from the foot of `area`. Over a match each has a card of its
/// own, and fades after `life_s`.
void draw_chat(ui::Canvas& canvas, const ui::Rect& area, const Session& session,
               std::optional<float> life_s = std::nullopt);

/// Says `draft` unless it is blank, and empties it.
void send_chat(Session& session, std::string& draft, net::Audience audience);

}  // namespace recess::app
