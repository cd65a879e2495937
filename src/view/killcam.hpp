#pragma once

// What a game tells the program so that it can show a player how they were put out.

#include <optional>
#include <string>

#include "core/roster.hpp"
#include "core/value.hpp"

namespace recess::view {

struct Downfall {
    /// Through whose eyes it is shown, as `CameraChoice::seat`. It is the player's own seat if nobody else is
    /// to blame.
    int culprit = 0;
    std::string deed;  ///< "Shot down by".
    std::string name;  ///< Of whoever or whatever did it; it may be empty.
    /// For how long the culprit has been in play, if there is a time before which there is nothing to see.
    std::optional<float> present_s;
};

/// Nothing, unless `event` puts `seat` out. `state` is the one that came with the event.
using FindDownfall = std::optional<Downfall> (*)(const Value& setup, const Roster& roster, const Value& state,
                                                 const void* event, int seat);

}  // namespace recess::view
