#pragma once

// Shields, hulls, deaths and the points for them.

#include "games/orbit/rules/events.hpp"

namespace recess::orbit {

/// What every part of a tick works on.
struct Battle {
    const Setup& setup;
    State& state;
    Events& events;
};

/// Whether a seat's destroyed ship can be replaced.
bool can_respawn(const Battle& battle);

/// What a ship's shield and hull hold when whole, as a share of the tuning's: raiders are frailer.
float strength_of(const Setup& setup, int ship);

/// A tick of a ship's timers, and of its shield's recovery.
void recover(const Battle& battle, int ship);

void suffer_torpedo(const Battle& battle, int ship, const Torpedo& torpedo);
/// Of an asteroid or a ship, closing at `speed`.
void suffer_bump(const Battle& battle, int ship, float speed);
/// Destroys it, whatever its shield.
void crash(const Battle& battle, int ship, int body);

}  // namespace recess::orbit
