#pragma once

// The ball in players' hands: taking it, carrying it and letting it go.

#include "games/hoops/rules/events.hpp"
#include "games/hoops/rules/state.hpp"

namespace recess::hoops {

/// Puts the ball in `seat`'s hands, with no credit for it.
void give_ball(const Setup& setup, State& state, int seat);

/// The holder lets go of the ball where it is, and cannot take it straight back.
void release_ball(const Setup& setup, State& state, Flight flight, const Vec3& velocity);

/// Where a player's grip has the ball.
Vec3 carry_spot(const Setup& setup, const State& state, int seat);

/// The holder's tick: dribble, charge, shoot, pass or dunk. `before` is their input of the tick before.
void handle_ball(const Setup& setup, State& state, const Input& before, Events& events);

/// A jumping defender's hands stop a rising shot, or a dunk on its way up.
void try_block(const Setup& setup, State& state, Events& events);

/// The nearest player who has the ball in front of them and within reach takes it.
void try_catch(const Setup& setup, State& state, Events& events);

}  // namespace recess::hoops
