#pragma once

// Where things are going: for the drawn path, the pull-up warning, the lead marker, aim assist and the bots.

#include <optional>
#include <span>

#include "games/orbit/rules/flight.hpp"

namespace recess::orbit {

struct Impact {
    int globe = 0;  ///< An index of `Sky::globes`.
    float seconds = 0;
};

struct Forecast {
    std::size_t points = 0;  ///< How many were written.
    std::optional<Impact> impact;
};

/// Fills `path` with where a ship will be, from now and every `ticks_apart`, if it holds its controls as
/// given. It stops at anything that it would hit.
Forecast forecast(const Setup& setup, int tick, Motion motion, const Vec2& steer, Engine engine,
                  int ticks_apart, std::span<Vec3> path);

struct Lead {
    Vec3 direction{0};  ///< In which to launch.
    Vec3 meeting{0};
    float seconds = 0;
};

/// The launch that meets `target` if it holds its controls, allowing for gravity on both. There is none if
/// the torpedo would burn out first, or a body or an asteroid is in the way.
std::optional<Lead> lead_on(const Setup& setup, const Sky& sky, const Motion& shooter, const Ship& target);

/// The `Input::aim` that launches along `direction`. It is longer than 1 if the tube cannot swivel so far.
Vec2 aim_along(const Setup& setup, const Motion& motion, const Vec3& direction);
Vec3 launch_direction(const Setup& setup, const Motion& motion, const Vec2& aim);

}  // namespace recess::orbit
