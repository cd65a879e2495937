#pragma once

// The cards that stand beside Quick Play's sheets.

#include <optional>

#include "hub_api/matches.hpp"
#include "ui/canvas.hpp"

namespace recess::app {

ui::Colour rank_colour(int points);
/// A crest that gains wings with each rank. With no points it is an empty one.
void draw_rank_badge(ui::Canvas& canvas, Vec2 centre, float radius, std::optional<int> points);

struct RankCard {
    std::string heading;
    std::optional<int> points;
    std::optional<int> points_before;  ///< It counts from these.
    std::string footing;
};

/// Each is drawn in the middle of `room`, smaller if it must be. `age_s` drives what moves.
void draw_rank_card(ui::Canvas& canvas, const ui::Rect& room, const RankCard& card, float age_s);

struct SearchCard {
    std::string heading;
    double waited_s = 0;
    int teams = 2;
    int team_size = 1;
    int party = 1;
    std::string footing;
};

void draw_search_card(ui::Canvas& canvas, const ui::Rect& room, const SearchCard& card);

}  // namespace recess::app
