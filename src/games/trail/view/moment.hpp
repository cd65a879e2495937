#pragma once

#include <array>
#include <span>

#include "core/roster.hpp"
#include "games/trail/rules/events.hpp"
#include "view/preferences.hpp"
#include "view/seat_colors.hpp"

namespace recess::trail {

/// One frame's worth of a run, as every part of the view sees it, whether it is live or a replay.
struct Moment {
    const Setup& setup;
    const Roster& roster;
    const State& state;             ///< Blended between two ticks.
    std::span<const Event> events;  ///< Since the last frame.
    float time_s = 0;
    float delta_s = 0;  ///< Match time since the last frame: 0 when paused, negative in reverse.
    float real_delta_s = 0;
    bool cut = false;      ///< Nothing follows from the last frame: drop what trails.
    int subject = 0;       ///< The seat that the picture is about.
    bool playing = false;  ///< The subject is played at this machine.
    const Racer* ghost = nullptr;
    const view::Preferences& preferences = view::standard_preferences;

    const Level& level() const { return setup.level; }
    const Racer& racer() const { return state.racers[subject]; }
};

inline constexpr const auto& racer_colors = view::seat_colors;

/// How many rows a racer has come, with the fraction of a hop.
inline float rows_covered(const Setup& setup, const Racer& racer) {
    return spot_of(setup, racer).x;
}

}  // namespace recess::trail
