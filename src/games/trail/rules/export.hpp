#pragma once

// A level for other games to use. docs/trail.md describes both files.

#include <string>

#include "games/trail/rules/setup.hpp"

namespace recess::trail {

inline constexpr int export_version = 1;

/// Every platform, cell and enemy, by its place in the world.
std::string to_json(const Setup& setup);

/// A named object for each platform, road, shaft's holes and enemy.
std::string to_obj(const Setup& setup);

}  // namespace recess::trail
