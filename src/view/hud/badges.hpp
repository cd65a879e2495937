#pragma once

// How teams and players are named and marked.

#include <string_view>

#include "core/roster.hpp"
#include "ui/canvas.hpp"

namespace recess::view {

struct TeamBadge {
    std::string_view name;   ///< In a sentence.
    std::string_view title;  ///< In a heading.
    ui::Icon icon;
    ui::Colour colour;
    ui::Colour deep;  ///< Behind small white text.
    ui::Colour pale;  ///< For text on ink.
};

const TeamBadge& badge_of(int team);

/// The team's icon on a disc of its colour.
void draw_badge(ui::Canvas& canvas, int team, Vec2 centre, float radius);

std::string_view name_of(const Roster& roster, int seat);
}  // namespace recess::view
