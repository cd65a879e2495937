#pragma once

// How the challenges are put to a player, in the HUD and in the menus.

#include <array>
#include <string_view>

#include "games/hoops/rules/state.hpp"
#include "input/binding.hpp"
#include "ui/canvas.hpp"

namespace recess::hoops {

/// Starts a challenge again. The app acts on it, since it replaces the match.
inline constexpr input::Binding retry_binding{
    "hoops.retry", {input::Key::backspace, input::Pad::north}, "Retry"};

struct Brief {
    struct Prize {
        std::string_view points;
        std::string_view deed;
    };

    std::string_view task;
    std::string_view advice;
    std::array<Prize, 3> prizes;
    std::string_view successes;  ///< What `Run::hits` counts.
    ui::Icon icon = ui::Icon::ball;
    ui::Colour colour = ui::theme::orange;
};

const Brief& brief_of(Challenge challenge);

}  // namespace recess::hoops
