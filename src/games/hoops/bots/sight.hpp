#pragma once

// What a bot knows of the others: a glance that it acts on a reaction time later, as a person would.

#include "games/hoops/rules/state.hpp"

namespace recess::hoops {

struct SeenPlayer {
    Vec3 position{};
    Vec3 velocity{};
    float yaw = 0;
    float charge_s = 0;  ///< How long they have been winding up a throw.
    Grip grip = Grip::none;
    bool down = false;
    bool immune = false;
    bool airborne = false;
    bool crouching = false;
    bool calling = false;
};

struct Sight {
    int tick = 0;
    int seats = 0;
    int possession = nobody;
    Vec3 wind{};
    Ball ball;
    std::array<SeenPlayer, max_players> players;
};

Sight glance(const State& state);

/// Carries an old glance forward to the present by assuming that everything kept going, so a change of
/// direction fools it. What `seat` itself is doing, and a ball that it holds or has just let go, it knows at
/// once.
Sight anticipate(const Setup& setup, Sight sight, const State& state, int seat);

/// Roughly where a free ball will be, by a person's eye: no air, no spin, and the floor and fence as mirrors.
physics::Motion guess_ball(const Setup& setup, const Ball& ball, float seconds);

}  // namespace recess::hoops
