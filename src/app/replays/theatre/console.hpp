#pragma once

// The theatre's controls, as they are drawn and as the pointer works them.

#include <optional>
#include <string_view>

#include "app/replays/camera_names.hpp"
#include "app/replays/theatre/orders.hpp"
#include "app/replays/theatre/transport.hpp"
#include "input/menu_input.hpp"
#include "ui/canvas.hpp"

namespace recess::app {

/// What the console shows.
struct ConsoleState {
    const match::Playback& playback;
    const Transport& transport;
    std::string_view title;
    const NamedCamera& camera;
    int seat = 0;
    std::optional<double> clip_from_s;
};

/// What the pointer did to it in a frame.
struct ConsoleUse {
    std::optional<Order> order;
    std::optional<double> scrub_to_s;
    const replay::Marker* marker = nullptr;
    bool pointed_at = false;
};

class Console {
public:
    static constexpr float height = 128;

    ConsoleUse run(ui::Canvas& canvas, const input::MenuInput& input, const ConsoleState& state);
    bool scrubbing() const { return scrubbing_; }

private:
    bool scrubbing_ = false;
};

}  // namespace recess::app
