#pragma once

#include <cstdint>

namespace recess::view {

/// The places in the main menu's playground.
enum class Corner : std::uint8_t {
    home,
    // For games.
    court,
    ring,
    trail_head,
    rocket,
    // For the other choices.
    clubhouse,  ///< Online.
    cinema,     ///< Replays.
    lockers,
    workshop,  ///< Settings.
};

}  // namespace recess::view
