#include "games/trail/rules/enemies.hpp"

#include "core/random.hpp"

namespace recess::trail {
namespace {

constexpr std::array<Cell, 6> enemy_steps{
    {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}}};

bool is_open(const Level& level, const State& state, const Cell& cell) {
    if (!level.has(cell) || level.rows[cell.row].ground == Ground::platform || level.is_hole(cell))
        return false;
    return std::ranges::none_of(state.enemies,
                                [&](const Enemy& other) { return other.cell == cell || other.next == cell; });
}

Cell choose_step(const Level& level, const State& state, const Cell& from, Random& random) {
    schema::List<Cell, enemy_steps.size()> open;
    for (const Cell& step : enemy_steps) {
        const Cell cell{from.row + step.row, from.lane + step.lane, from.tier + step.tier};
        if (is_open(level, state, cell)) open.push_back(cell);
    }
    return open.empty() ? from : open[random.below(static_cast<int>(open.size()))];
}

}  // namespace

void start_enemies(const Setup& setup, State& state) {
    Random random = Random::stream(setup.seed, 0);
    for (const Cell& cell : setup.level.enemies) state.enemies.push_back({.cell = cell, .next = cell});
    for (Enemy& enemy : state.enemies) {
        enemy.next = choose_step(setup.level, state, enemy.cell, random);
        enemy.step_tick = 1 + random.below(to_ticks(setup.tuning.enemy.period_s));
    }
    state.random = random.counter;
}

void move_enemies(const Setup& setup, State& state) {
    const EnemyTuning& tuning = setup.tuning.enemy;
    Random random{state.random};
    for (Enemy& enemy : state.enemies) {
        if (state.tick < enemy.step_tick + to_ticks(tuning.hop_s)) continue;
        enemy.cell = enemy.next;
        enemy.next = choose_step(setup.level, state, enemy.cell, random);
        const float rest_s = tuning.period_s - tuning.hop_s + random.spread(tuning.unevenness_s);
        enemy.step_tick = state.tick + to_ticks(std::max(rest_s, 0.0F));
    }
    state.random = random.counter;
}

}  // namespace recess::trail
