#pragma once

#include <vector>

#include "catalog/catalog.hpp"
#include "games/hoops/view/animation/performers.hpp"
#include "match/match.hpp"

namespace recess::hoops {

/// A match that has been played, to be acted out in any order.
class Show {
public:
    /// Among bots, unless `drive` takes over before each tick.
    template <class Drive>
    Show(std::uint32_t seed, float length_s, Drive drive)
        : match_(catalog::game("hoops"), MatchOptions{.seed = seed}) {
        for (int tick = 0; tick < to_ticks(length_s); ++tick) {
            drive(match_);
            match_.tick();
            const auto events = match_.events().as<Event>();
            states.push_back(match_.state().as<State>());
            events_.emplace_back(events.begin(), events.end());
        }
    }

    Show(std::uint32_t seed, float length_s) : Show(seed, length_s, [](match::Match&) {}) {}

    /// Goes to a tick, as one frame. Returns whether that was a cut, which a reset of the players is too.
    bool go_to(int tick, bool cut = false) {
        std::vector<Event> events;
        for (int passed = tick_ + 1; passed <= tick && !cut; ++passed) {
            events.insert(events.end(), events_[passed].begin(), events_[passed].end());
        }
        const State& now = states[tick];
        cut = cut || tick_ < 0 || now.resets != state().resets;
        if (viewer != nobody) {
            const Eye eye = performers.eye(now, viewer);
            camera = {eye.position, now.players[viewer].input.yaw, now.players[viewer].input.pitch, eye.roll};
        }
        performers.update({.setup = setup(),
                           .roster = match_.roster(),
                           .state = now,
                           .events = events,
                           .time_s = to_seconds(now.tick),
                           .delta_s = to_seconds(tick - tick_),
                           .cut = cut,
                           .viewer = viewer,
                           .first_person = viewer != nobody,
                           .camera = camera});
        tick_ = tick;
        if (cut) cut_tick_ = tick;
        return std::abs(tick - cut_tick_) <= 2;
    }

    const Setup& setup() const { return match_.setup().as<Setup>(); }
    const State& state() const { return states[tick_]; }
    int length() const { return static_cast<int>(states.size()); }
    const skeleton::Pose& pose(int seat) const { return performers.figures()[seat].pose; }

private:
    match::Match match_;
    std::vector<std::vector<Event>> events_;
    int tick_ = -1;
    int cut_tick_ = 0;

public:
    std::vector<State> states;
    Performers performers{setup(), match_.roster()};
    int viewer = nobody;  ///< Whose eyes the camera is in.
    gfx::Camera camera;
};

}  // namespace recess::hoops
