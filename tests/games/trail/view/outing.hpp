#pragma once

#include <utility>
#include <vector>

#include "games/trail/rules/step.hpp"
#include "games/trail/view/moment.hpp"

namespace recess::trail::test {

inline constexpr int frame_ticks = 2;
inline constexpr float frame_s = frame_ticks * tick_s;

/// One racer under the real rules, at sixty frames a second, from the end of the countdown.
struct Outing {
    explicit Outing(const Course& course) : setup(setup_for(course)), state(start(setup)) {
        while (state.phase == Phase::countdown) tick({});
        events.clear();
    }

    void tick(const Input& input) {
        Events happened;
        step(setup, state, std::span(&input, 1), happened);
        events.insert(events.end(), happened.begin(), happened.end());
    }

    /// With the events since the last.
    Moment moment() {
        shown = std::exchange(events, {});
        return {.setup = setup,
                .roster = roster,
                .state = state,
                .events = shown,
                .time_s = to_seconds(state.tick),
                .delta_s = frame_s,
                .real_delta_s = frame_s,
                .cut = std::exchange(first_frame, false),
                .playing = true,
                .preferences = preferences};
    }

    const Racer& racer() const { return state.racers[0]; }

    Setup setup;
    State state;
    Roster roster;
    view::Preferences preferences;
    std::vector<Event> events;
    std::vector<Event> shown;
    bool first_frame = true;
};

}  // namespace recess::trail::test
