#pragma once

#include <span>

#include "core/roster.hpp"
#include "games/orbit/rules/events.hpp"
#include "games/orbit/rules/sky.hpp"
#include "view/preferences.hpp"
#include "view/seat_colors.hpp"

namespace recess::orbit {

/// One frame's worth of a battle, as the picture sees it, whether it is live or a replay.
struct Moment {
    const Setup& setup;
    const Roster& roster;
    const State& state;             ///< Blended between two ticks.
    std::span<const Event> events;  ///< Since the last frame.
    float time_s = 0;
    float delta_s = 0;     ///< Match time since the last frame: 0 when paused, negative in reverse.
    bool cut = false;      ///< Nothing follows from the last frame: drop what trails.
    int subject = 0;       ///< The ship that the picture is about.
    bool playing = false;  ///< The subject is flown at this machine.
    const view::Preferences& preferences = view::standard_preferences;

    const Ship& ship() const { return state.ships[subject]; }
    int ships() const { return static_cast<int>(state.ships.size()); }

    Sky sky{setup.system, state.tick};

    /// Where one of the sky's globes is in this frame, which may be between two ticks.
    Vec3 place_of(const Globe& globe) const { return globe.after(time_s - to_seconds(state.tick)); }
};

inline constexpr std::uint32_t raider_color = 0xFF3B4E;

/// As 0xRRGGBB.
inline std::uint32_t team_color(const Setup& setup, int team) {
    return setup.mode == Mode::waves && team == raider_team ? raider_color
                                                            : view::seat_colors[team % max_seats];
}

inline std::uint32_t color_of(const Setup& setup, const State& state, int ship) {
    return team_color(setup, state.ships[ship].team);
}

/// A right-handed frame. A blend of two leaves its axes a little short and askew, so they are trued.
struct Attitude {
    Attitude() = default;
    Attitude(const Vec3& along, const Vec3& roughly_top)
        : ahead(direction_of(along)),
          top(direction_of(roughly_top - ahead * dot(roughly_top, ahead),
                           direction_of(cross(ahead, Vec3(1, 0, 0)), up))) {}

    Vec3 right() const { return cross(ahead, top); }
    /// To the right.
    Attitude rolled(float angle) const { return {ahead, top * cosine(angle) + right() * sine(angle)}; }

    Vec3 ahead{0, 0, 1};
    Vec3 top = up;
};

}  // namespace recess::orbit
