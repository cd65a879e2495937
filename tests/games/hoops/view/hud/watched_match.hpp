#pragma once

#include <vector>

#include "catalog/catalog.hpp"
#include "games/hoops/view/moment.hpp"
#include "match/match.hpp"

namespace recess::hoops {

/// A bot match as frames, through the eyes of seat 0.
class WatchedMatch {
public:
    explicit WatchedMatch(const MatchOptions& options = {}) : match_(catalog::game("hoops"), options) {}

    /// Runs the match for one frame.
    Moment next(int ticks) {
        events.clear();
        for (int tick = 0; tick < ticks && !match_.finished(); ++tick) {
            match_.tick();
            for (const Event& event : match_.events().as<Event>()) events.push_back(event);
        }
        state = match_.state().as<State>();
        return moment(to_seconds(ticks));
    }

    /// Of `state` and `events`, which a test may have changed.
    Moment moment(float delta_s) const {
        const Setup& setup = match_.setup().as<Setup>();
        const Player& player = state.players[0];
        return {.setup = setup,
                .roster = match_.roster(),
                .state = state,
                .events = events,
                .time_s = to_seconds(state.tick),
                .delta_s = delta_s,
                .real_delta_s = std::abs(delta_s),
                .viewer = 0,
                .first_person = true,
                .playing = true,
                .camera = {player.position + up * setup.tuning.body.eye_height, player.input.yaw}};
    }

    bool finished() const { return match_.finished(); }

    State state;
    std::vector<Event> events;

private:
    match::Match match_;
};

}  // namespace recess::hoops
