#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "view/view.hpp"

namespace recess::app {

struct NamedCamera {
    view::CameraMode mode;
    std::string_view name;     ///< As typed.
    std::string_view caption;  ///< As shown.

    constexpr bool needs_seat() const {
        return mode == view::CameraMode::follow || mode == view::CameraMode::first_person;
    }
};

/// The cameras that a viewer chooses from, in turn. The last needs someone to fly it.
inline constexpr std::array<NamedCamera, 5> named_cameras{{
    {view::CameraMode::director, "director", "Director"},
    {view::CameraMode::broadcast, "broadcast", "Broadcast"},
    {view::CameraMode::follow, "follow", "Follow"},
    {view::CameraMode::first_person, "first-person", "First person"},
    {view::CameraMode::free, "free", "Free"},
}};

constexpr const NamedCamera& named_camera(view::CameraMode mode) {
    return *std::ranges::find(named_cameras, mode, &NamedCamera::mode);
}

}  // namespace recess::app
