#pragma once

// What every part of the HUD shares: how teams and players are shown.

#include <string_view>

#include "games/hoops/view/moment.hpp"
#include "ui/canvas.hpp"
#include "view/hud/badges.hpp"

namespace recess::hoops {

using view::draw_badge;
using view::draw_emblem;
using view::name_of;
using view::TeamBadge;

inline const TeamBadge& badge_of(const Moment& moment, int team) {
    const TeamBadge* own = team >= 0 && team < max_teams ? moment.badges[team] : nullptr;
    return own != nullptr ? *own : view::badge_of(team);
}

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
