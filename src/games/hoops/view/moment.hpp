#pragma once

#include <array>
#include <span>

#include "core/roster.hpp"
#include "games/hoops/rules/events.hpp"
#include "games/hoops/rules/state.hpp"
#include "gfx/camera.hpp"
#include "view/preferences.hpp"

namespace recess::view {
struct TeamBadge;
}

namespace recess::hoops {

/// One frame's worth of a match, as every part of the view sees it, whether it is live or a replay.
struct Moment {
    const Setup& setup;
    const Roster& roster;
    const State& state;  ///< Blended between two ticks. A playing viewer's input in it is this frame's.
    std::span<const Event> events;  ///< Since the last frame.
    float time_s = 0;               ///< Match time: the state's tick, with the fraction of the blend.
    float delta_s = 0;              ///< Match time since the last frame: 0 when paused, negative in reverse.
    float real_delta_s = 0;         ///< Wall time since the last frame.
    bool cut = false;     ///< Nothing follows from the last frame (a seek or a reset): drop what trails.
    int viewer = nobody;  ///< The seat that the picture and the HUD are about.
    bool first_person = false;  ///< The camera is in the viewer's head.
    bool playing = false;       ///< The user controls the viewer, as opposed to watching.
    gfx::Camera camera;
    const view::Preferences& preferences = view::standard_preferences;
    const State* ghost = nullptr;  ///< Another run of the same challenge, at the same time.
    std::array<const view::TeamBadge*, max_teams> badges{};  ///< Null for a stock team.
};

}  // namespace recess::hoops
