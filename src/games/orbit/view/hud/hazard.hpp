#pragma once

#include <cstdint>
#include <optional>

#include "games/orbit/rules/state.hpp"

namespace recess::orbit {

/// What a pilot is warned of, by sight and by sound.
struct Hazard {
    enum class Kind : std::uint8_t { body, asteroid, boundary };

    Kind kind = Kind::body;
    float urgency = 0;  ///< From 0 to 1.
    Vec2 escape{0, 1};  ///< Which way to steer, as a unit vector.
};

/// What `ship` will soon meet if it holds its controls, or sooner if it lets go.
std::optional<Hazard> hazard_ahead(const Setup& setup, int tick, const Ship& ship);

}  // namespace recess::orbit
