#pragma once

#include <span>

namespace recess::view {
struct Presentation;
}

namespace recess::app {

/// One for each of `RECESS_GAMES` in CMakeLists.txt, from which the build writes this function.
std::span<const view::Presentation* const> presentations();

}  // namespace recess::app
