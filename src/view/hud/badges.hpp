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
    ui::Colour deep;    ///< Behind small white text.
    ui::Colour pale;    ///< For text on ink.
    ui::Picture crest;  ///< In place of the icon, if there is one.
};

const TeamBadge& badge_of(int team);

/// The team's icon on a disc of its colour.
void draw_badge(ui::Canvas& canvas, int team, Vec2 centre, float radius);
void draw_badge(ui::Canvas& canvas, const TeamBadge& badge, Vec2 centre, float radius);
/// The crest, or else the icon in `colour`. `size` is the icon's; a crest is a little larger.
void draw_emblem(ui::Canvas& canvas, const TeamBadge& badge, Vec2 centre, float size,
                 const ui::Colour& colour = ui::theme::paper);

std::string_view name_of(const Roster& roster, int seat);
}  // namespace recess::view
