#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string_view>
#include <vector>

#include "core/rules.hpp"
#include "gfx/draw/guest.hpp"
#include "gfx/quality.hpp"
#include "view/view.hpp"

namespace recess::view {

/// The ticks that lead up to a picture, so that nets, strides and the HUD are caught in motion.
struct Take {
    struct Tick {
        Value state;
        Values events;
    };

    /// One picture of a strip.
    struct Still {
        std::size_t tick = 0;  ///< An index of `ticks`.
        gfx::Camera free;      ///< In place of the take's free camera.
    };

    struct Caption {
        std::string_view text;
        Vec3 at{};  ///< In the world.
    };

    Value setup;
    Roster roster;
    std::vector<Tick> ticks;  ///< The last is the picture.
    int first_tick = 0;
    CameraChoice camera;
    bool playing = false;  ///< The picture is as the player of `camera.seat` sees it.
    bool hud = true;
    bool teach_controls = false;
    std::vector<Still> strip;  ///< If there are any, in order of time, the picture is these side by side.
    std::vector<Caption> captions;
    std::function<std::unique_ptr<gfx::Guest>(gfx::Quality)> make_guest;  ///< May be empty.
};

/// Something for `recess screenshot` to show.
struct Scene {
    std::string_view name;
    Take (*stage)(const Rules& rules);
};

}  // namespace recess::view
