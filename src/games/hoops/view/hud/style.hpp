#pragma once

// What every part of the HUD shares: how teams and players are shown.

#include <string_view>

#include "games/hoops/view/moment.hpp"
#include "ui/canvas.hpp"

namespace recess::hoops {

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
/// "You" for the seat that the user plays.
std::string_view spoken_name(const Moment& moment, int seat);

/// The player whom the picture is about, if there is one.
const Player* viewer_of(const Moment& moment);
bool in_play(const State& state);

inline constexpr ui::Colour bright_green = ui::rgb(0x5BF09A);
inline constexpr ui::Colour bright_red = ui::rgb(0xFF6B6F);

/// What says right and wrong. The colour-blind pair differ in blue, which nearly every eye sees.
struct Signals {
    ui::Colour good;
    ui::Colour bad;
    bool marked = false;  ///< What is right also bears a tick.
};

inline Signals signals_of(const Moment& moment) {
    return moment.preferences.colour_blind ? Signals{ui::rgb(0x4DF5E6), ui::rgb(0xFFA01E), true}
                                           : Signals{bright_green, bright_red};
}

/// Under thin marks, so that they read on sky and on court alike.
inline constexpr ui::Colour dark_edge = ui::faded(ui::theme::ink, 0.6F);

}  // namespace recess::hoops
