#pragma once

// The words and small pictures that the online screens share.

#include <string>
#include <string_view>

#include "core/rules.hpp"
#include "net/lobby.hpp"
#include "ui/canvas.hpp"

namespace recess::app {

/// Those of the team's kit, and greys for spectators.
struct TeamColours {
    ui::Colour bright;
    ui::Colour deep;
    ui::Colour pale;  ///< For text on ink.
};

TeamColours colours_of(int team);
std::string team_name(const net::Bill& bill, int team);

/// As it is shown, even if this program does not have the game.
std::string_view game_title(const net::Bill& bill);
/// "Hoops · 3v3 · The Park".
std::string bill_line(const net::Bill& bill);

/// An Error's message, with a capital and a full stop.
std::string as_sentence(std::string_view message);
std::string capitals(std::string_view text);

/// Four bars, of which a slower connection lights fewer.
void draw_ping_bars(ui::Canvas& canvas, Vec2 centre, int ping_ms);
/// A microphone on a disc, in a halo that swells with `level`.
void draw_speaking_mark(ui::Canvas& canvas, Vec2 centre, float radius, float level);
void draw_spinner(ui::Canvas& canvas, Vec2 centre, float radius, float age_s);
/// A dark hollow in a panel, for things that are only read.
void draw_well(ui::Canvas& canvas, const ui::Rect& rect);

}  // namespace recess::app
