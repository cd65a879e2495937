#include "games/orbit/rules/waves.hpp"

#include "core/random.hpp"
#include "games/orbit/rules/spawning.hpp"

namespace recess::orbit {
namespace {

constexpr int arrival_ticks = tick_rate / 2;  ///< Between raiders.
constexpr int most_lives = 99;

int raiders_in(const Setup& setup, int wave) {
    return (wave + 1) * (setup.seats + 1) / 2;
}

/// The rest of a wave waits its turn.
int most_at_once(const Setup& setup, int wave) {
    return std::min(setup.seats + 1 + wave / 3, max_raiders);
}

/// A wave's later raiders are of the next skill up, and more of them with each wave.
Skill skill_of_next(const Setup& setup, const Waves& waves) {
    const int size = raiders_in(setup, waves.number);
    const int rank =
        ((waves.number - 1) * size + size - waves.to_come) / (setup.tuning.waves.waves_per_skill * size);
    return static_cast<Skill>(std::clamp(rank, 0, static_cast<int>(Skill::legend)));
}

void send_raider(const Battle& battle, const Sky& sky) {
    State& state = battle.state;
    // The one that was destroyed longest ago, so that its explosion is over and its torpedoes are gone.
    int slot = nobody;
    for (int ship = battle.setup.seats; ship < std::ssize(state.ships); ++ship) {
        if (state.ships[ship].flying) continue;
        if (slot == nobody || state.ships[ship].age_ticks > state.ships[slot].age_ticks) slot = ship;
    }
    if (slot == nobody) return;
    spawn(battle, sky, slot);
    state.raiders[slot - battle.setup.seats] = {.random = Random::scramble(state.random),
                                                .skill = skill_of_next(battle.setup, state.waves)};
    --state.waves.to_come;
}

void begin_wave(const Battle& battle) {
    Waves& waves = battle.state.waves;
    ++waves.number;
    waves.to_come = raiders_in(battle.setup, waves.number);
    battle.events.push_back(WaveStart{waves.number, waves.to_come});
}

void clear_wave(const Battle& battle) {
    Waves& waves = battle.state.waves;
    waves.rest_ticks = to_ticks(battle.setup.tuning.waves.rest_s) + 1;
    waves.lives = std::min(waves.lives + 1, most_lives);
    for (Ship& ship : battle.state.ships) {
        if (ship.flying) ship.hull = battle.setup.tuning.ship.hull;
    }
    battle.events.push_back(WaveCleared{waves.number});
}

}  // namespace

void prepare_waves(const Setup& setup, State& state) {
    state.waves = {.rest_ticks = to_ticks(setup.tuning.waves.rest_s / 2) + 1,
                   .lives = setup.tuning.waves.lives + setup.seats - 1};
    while (state.raiders.push_back({})) state.ships.push_back(unlaunched_ship(raider_team));
}

void run_waves(const Battle& battle, const Sky& sky) {
    Waves& waves = battle.state.waves;
    if (waves.rest_ticks > 0) {
        if (--waves.rest_ticks == 0) begin_wave(battle);
        return;
    }
    const auto here = std::ranges::count_if(
        battle.state.ships, [](const Ship& it) { return it.flying && it.team == raider_team; });
    if (waves.to_come == 0 && here == 0) return clear_wave(battle);
    const bool room = here < most_at_once(battle.setup, waves.number);
    if (waves.to_come > 0 && room && battle.state.tick % arrival_ticks == 0) send_raider(battle, sky);
}

}  // namespace recess::orbit
