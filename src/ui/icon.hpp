#pragma once

#include <cstdint>

#include "core/math.hpp"

namespace recess::ui {

enum class Icon : std::uint8_t {
    waves,
    flame,
    ball,
    hoop,
    dash,
    left,
    right,
    up,
    down,
    play,
    pause,
    skip_back,
    skip_forward,
    replay,
    star,
    star_outline,
    crown,
    tick,
    cross,
    search,
    bin,
    pencil,
    camera,
    scissors,
    microphone,
    muted,
    lock,
    copy,
    eye,
    signal,
    person,
    people,
    plus,
    folder,
    page,
    phone,
    die,
    share,
    sliders,
    undo,
    redo,
    mouse,
    mouse_left,
    mouse_right,
    mouse_wheel,
};

/// The signed distance from `point` to the icon's edge, negative inside. Icons fit the square from −1 to 1,
/// with y down.
float icon_distance(Icon icon, Vec2 point);

}  // namespace recess::ui
