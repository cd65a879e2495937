#pragma once

// What a court does by itself: wind, sliding hoops, trampolines, trapdoors and cannons.

#include "games/hoops/rules/events.hpp"
#include "games/hoops/rules/state.hpp"

namespace recess::hoops {

inline constexpr float cannon_radius = 0.55F;  ///< It is a post to players and to the ball.
inline constexpr float cannon_height = 1.1F;   ///< Of the barrel's pivot.

/// How far along x the hoop that `team` attacks has slid at `tick`.
float slide_at(const Court& court, int team, int tick);

/// Draws the wind for the play that is about to start.
void change_wind(const Setup& setup, State& state);

/// Ticks until `beat` next comes, and since it last did. Before the first, the last was very long ago.
int ticks_until(const Beat& beat, int play_ticks);
int ticks_since(const Beat& beat, int play_ticks);

bool is_open(const Trapdoor& trapdoor, int play_ticks);
bool is_over(const Trapdoor& trapdoor, const Vec3& spot);

/// Where a cannon would aim now.
Vec3 cannon_target(const Setup& setup, const State& state, const Cannon& cannon);

/// Slides the hoops, works the trapdoors and fires the cannons. It comes before anyone moves.
void run_machines(const Setup& setup, State& state, Events& events);

/// Throws those who stand on a trampoline, and drops those who stand over a pit.
void tread_on_hazards(const Setup& setup, State& state, Events& events);

/// The tick of a player who is down a trapdoor.
void sit_in_pit(const Setup& setup, Player& player, int seat, Events& events);

/// Throws a ball that has just met the floor, if that was on a trampoline or in a pit.
void spring_ball(const Setup& setup, State& state, Events& events);

}  // namespace recess::hoops
