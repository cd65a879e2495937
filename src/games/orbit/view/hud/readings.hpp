#pragma once

#include <optional>

#include "core/roster.hpp"
#include "games/orbit/view/controls/shot.hpp"
#include "games/orbit/view/hud/hazard.hpp"
#include "games/orbit/view/moment.hpp"
#include "gfx/camera.hpp"
#include "ui/theme.hpp"

namespace recess::orbit {

/// One frame's worth of a battle, as every part of the HUD sees it.
struct Readings {
    Setup setup;
    Roster roster;
    State state;
    gfx::Camera camera;
    float time_s = 0;
    int pilot = nobody;    ///< The ship whose instruments are shown.
    bool playing = false;  ///< It is flown at this machine.
    std::optional<LinedUpShot> shot;
    std::optional<Hazard> hazard;

    const Ship& own() const { return state.ships[pilot]; }
    bool in_flight() const { return pilot != nobody && own().flying; }
    bool is_player(int ship) const { return playing && ship == pilot; }
    bool is_foe(int ship) const { return pilot != nobody && are_enemies(own(), state.ships[ship]); }

    ui::Colour colour_of(int ship) const { return ui::rgb(color_of(setup, state, ship)); }
};

}  // namespace recess::orbit
