#pragma once

// What the league's screens draw again and again.

#include <cstdint>
#include <string>

#include "app/client/client.hpp"
#include "games/hoops/league/season.hpp"

namespace recess::app {

/// Behind a row of a table.
inline constexpr ui::Colour league_row_colour = ui::faded(ui::theme::slate, 0.55F);

constexpr ui::TextStyle league_heading(float size, ui::Align align = ui::Align::left,
                                       const ui::Colour& colour = ui::theme::paper, float max_width = 0) {
    return {.font = ui::Font::heading,
            .size = size,
            .colour = colour,
            .align = align,
            .tracking = 0.4F,
            .max_width = max_width};
}

constexpr ui::TextStyle league_small(ui::Align align = ui::Align::left,
                                     const ui::Colour& colour = ui::theme::muted, float max_width = 0) {
    return {.font = ui::Font::strong, .size = 13, .colour = colour, .align = align, .max_width = max_width};
}

/// On the client's canvas, unless another is given. Both are painted once for each size.
void draw_crest(Client& client, const hoops::Crest& crest, Vec2 centre, float size,
                ui::Canvas* canvas = nullptr);
void draw_trophy(Client& client, Vec2 centre, float size, ui::Canvas* canvas = nullptr);

/// From the club's colour down to a darker one. White writing reads on it.
ui::Paint club_paint(const hoops::Club& club);
/// A round mark with W, D or L on it.
void draw_form_mark(ui::Canvas& canvas, const league::Result& result, int team, Vec2 centre, float radius);
void draw_confetti(ui::Canvas& canvas, const ui::Rect& area, const hoops::Jersey& jersey, float age_s);

/// "Highgate Archers".
std::string full_name(const hoops::Club& club);
/// Place 0 is "1st".
std::string place_name(int place);
/// Round 0 is "Round 1", and the last is "The final".
std::string round_name(int round);
/// How far a team got in a season that is over, or that it is out of: "Champions", "6th".
std::string finish_of(const league::Season& season, int team);

}  // namespace recess::app
