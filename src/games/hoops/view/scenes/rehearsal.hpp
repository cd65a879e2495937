#pragma once

#include <array>
#include <functional>

#include "games/hoops/rules/events.hpp"
#include "games/hoops/rules/state.hpp"
#include "view/scene.hpp"

namespace recess::hoops {

/// A 3v3 match whose players are put in place and told what to press. The real rules do the rest.
class Rehearsal {
public:
    /// In play, with everyone on their marks and the ball with `holder`, who may be `nobody`.
    Rehearsal(const Rules& rules, int holder, const MatchOptions& options = {});

    const Setup& setup() const { return take_.setup.as<Setup>(); }
    State& state() { return state_; }
    Input& input(int seat) { return inputs_[seat]; }

    void place(int seat, const Vec3& feet, const Vec3& facing);
    /// Adds an event to the next tick.
    void announce(const Event& event) { events_.push_back(event); }
    void run(float seconds);

    /// As `seat`'s player sees it.
    view::Take played_by(int seat);
    /// With no HUD.
    view::Take seen_from(const Vec3& from, const Vec3& at, float vertical_fov);

private:
    view::Take take_;
    State state_;
    std::array<Input, max_players> inputs_{};
    Events events_;
};

/// Plays a bot match up to the first tick at which `is_cue` holds, or to its end, and then for `after_s`
/// more.
view::Take from_bot_match(const Rules& rules, const std::function<bool(const State&)>& is_cue, float after_s,
                          const MatchOptions& options = {});

/// Makes `take` what the player of `seat` would see.
view::Take as_played_by(view::Take take, int seat);

}  // namespace recess::hoops
