#pragma once

#include <array>
#include <span>

#include "core/roster.hpp"
#include "games/duel/rules/events.hpp"
#include "gfx/camera.hpp"
#include "view/preferences.hpp"

namespace recess::duel {

/// One frame's worth of a fight, as every part of the view sees it, whether it is live or a replay.
struct Moment {
    const Setup& setup;
    const Roster& roster;
    const State& state;             ///< Blended between two ticks.
    std::span<const Event> events;  ///< Since the last frame.
    float time_s = 0;
    float delta_s = 0;  ///< Match time since the last frame: 0 when paused, negative in reverse.
    float real_delta_s = 0;
    bool cut = false;  ///< Nothing follows from the last frame: drop what trails.
    /// By seat: this frame's Input, aim and all, of whoever plays at this machine.
    std::array<const Input*, 2> hands{};
    gfx::Camera camera;
    const view::Preferences& preferences = view::standard_preferences;

    bool playing() const { return hands[0] != nullptr || hands[1] != nullptr; }
    /// The one seat that is played at this machine, or nobody.
    int player() const {
        return (hands[0] != nullptr) == (hands[1] != nullptr) ? nobody : hands[0] != nullptr ? 0 : 1;
    }

    bool knows_aim(int seat) const { return hands[seat] != nullptr || setup.rules == RuleSet::tactical; }
    Vec2 aim_of(int seat) const {
        return hands[seat] != nullptr ? hands[seat]->aim() : state.fighters[seat].aim;
    }
};

}  // namespace recess::duel
