#pragma once

#include "input/binding.hpp"

namespace recess::trail {

/// Starts a run that is played alone again. The app acts on it, since it replaces the match.
inline constexpr input::Binding restart_binding{
    "trail.restart", {input::Key::backspace, input::Pad::north}, "Restart"};

}  // namespace recess::trail
