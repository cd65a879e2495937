#pragma once

#include "games/orbit/rules/harm.hpp"

namespace recess::orbit {

/// Runs the clock and calls the end. The most points win; against waves, the pilots win by lasting.
void keep_time(const Battle& battle);

}  // namespace recess::orbit
