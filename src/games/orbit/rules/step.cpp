// Orbit's rule book.

#include "games/orbit/rules/step.hpp"

#include "core/random.hpp"
#include "games/orbit/rules/collisions.hpp"
#include "games/orbit/rules/forecast.hpp"
#include "games/orbit/rules/pilot/pilot.hpp"
#include "games/orbit/rules/referee.hpp"
#include "games/orbit/rules/spawning.hpp"
#include "games/orbit/rules/waves.hpp"

namespace recess::orbit {
namespace {

constexpr int most_age_ticks = 60 * tick_rate;

/// A new press of fire cuts the wait short. One that was held as the ship went down does not.
void await_respawn(const Battle& battle, const Sky& sky, int seat, bool pressed_fire) {
    const MatchTuning& tuning = battle.setup.tuning.match;
    Ship& ship = battle.state.ships[seat];
    if (!can_respawn(battle)) {
        ship.respawn_ticks = 0;
        return;
    }
    ship.respawn_ticks = std::max(to_ticks(tuning.respawn_s) - ship.age_ticks, 0);
    const bool hurries = pressed_fire && ship.age_ticks >= to_ticks(tuning.early_respawn_s);
    if (ship.respawn_ticks > 0 && !hurries) return;
    if (battle.setup.mode == Mode::waves) --battle.state.waves.lives;
    spawn(battle, sky, seat);
    ship.reload_ticks = to_ticks(battle.setup.tuning.torpedo.reload_s);  // That press launches nothing.
}

void take_controls(const Battle& battle, const Sky& sky, std::span<const Input> inputs) {
    State& state = battle.state;
    for (int index = 0; index < std::ssize(state.ships); ++index) {
        Ship& ship = state.ships[index];
        ship.age_ticks = std::min(ship.age_ticks + 1, most_age_ticks);
        if (index < battle.setup.seats) {
            const bool pressed_fire = inputs[index].fire && !ship.input.fire;
            ship.input = inputs[index];
            if (!ship.flying) await_respawn(battle, sky, index, pressed_fire);
        } else if (ship.flying) {
            ship.input = pilot(battle.setup, state, index, state.raiders[index - battle.setup.seats]);
        }
    }
}

/// Firing ends a new ship's protection.
void launch(const Battle& battle, int owner) {
    const TorpedoTuning& tuning = battle.setup.tuning.torpedo;
    State& state = battle.state;
    Ship& ship = state.ships[owner];
    if (!ship.input.fire || ship.reload_ticks > 0 || state.torpedoes.full()) return;
    const Vec3 direction = launch_direction(battle.setup, ship, ship.input.aim);
    state.torpedoes.push_back({.id = ++state.launches,
                               .owner = owner,
                               .position = ship.position,
                               .velocity = ship.velocity + direction * tuning.speed,
                               .expiry_tick = state.tick + to_ticks(tuning.life_s)});
    ship.reload_ticks = to_ticks(tuning.reload_s);
    ship.protection_ticks = 0;
    ++ship.statistics.shots;
    battle.events.push_back(Fire{owner, ship.position});
}

}  // namespace

State start(const Setup& setup) {
    State state{.clock_ticks = setup.length_ticks,
                .random = Random::stream(setup.seed, max_seats + 1).counter};
    for (int seat = 0; seat < setup.seats; ++seat)
        state.ships.push_back(unlaunched_ship(team_of_seat(setup, seat)));
    if (setup.mode == Mode::waves) prepare_waves(setup, state);
    const Sky sky(setup.system, 0);
    Events unheard;
    for (int seat = 0; seat < setup.seats; ++seat) spawn({setup, state, unheard}, sky, seat);
    return state;
}

void step(const Setup& setup, State& state, std::span<const Input> inputs, Events& events) {
    const Battle battle{setup, state, events};
    const Sky sky(setup.system, state.tick);
    take_controls(battle, sky, inputs);
    if (setup.mode == Mode::waves && state.phase == Phase::play) run_waves(battle, sky);

    Starts starts{};
    for (int ship = 0; ship < std::ssize(state.ships); ++ship) {
        starts[ship] = state.ships[ship].position;
        if (!state.ships[ship].flying) continue;
        recover(battle, ship);
        if (state.phase == Phase::play) launch(battle, ship);
        fly_ship(setup, sky, state.ships[ship]);
    }
    ++state.tick;
    fly_torpedoes(battle, sky, starts);
    collide_ships(battle, sky, starts);
    keep_time(battle);
}

}  // namespace recess::orbit
