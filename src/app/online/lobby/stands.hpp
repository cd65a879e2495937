#pragma once

// Where the teams stand in a line-up.

#include <vector>

#include "net/lobby.hpp"
#include "ui/geometry.hpp"

namespace recess::app {

/// One seat.
struct Stand {
    const net::Member* member = nullptr;  ///< Null for a bot's.
    int team = 0;
    Vec2 feet{};
    ui::Rect plate;  ///< For a name, under the feet.
};

struct Stands {
    std::vector<Stand> seats;       ///< From left to right.
    std::vector<ui::Rect> banners;  ///< By team, over their heads.
    float units_a_metre = 1;
};

/// Side by side across `area`, as large as fits, with each team's people nearest to the other team.
Stands stands_in(const ui::Rect& area, const net::Lobby& lobby);

}  // namespace recess::app
