#pragma once

#include <optional>

#include "games/orbit/rules/sky.hpp"
#include "games/orbit/rules/state.hpp"

namespace recess::orbit {

/// If steering for `heading` would bring a ship too near a body, an asteroid or another ship, the safe
/// heading that is most like it; or, with none safe, the least bad.
std::optional<Vec3> way_out(const Setup& setup, const State& state, const Sky& sky, int ship,
                            const Vec3& heading);

}  // namespace recess::orbit
