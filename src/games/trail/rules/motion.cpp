#include "games/trail/rules/motion.hpp"

#include <cstdlib>

namespace recess::trail {
namespace {

float float_progress(const Setup& setup, const Racer& racer) {
    return static_cast<float>(racer.float_ticks) / static_cast<float>(to_ticks(setup.tuning.cube.float_s));
}

void come_to_rest(Racer& racer) {
    racer.from = racer.cell;
    racer.move = Move::none;
    racer.hop_ticks = 0;
}

Arrival float_on(const Setup& setup, Racer& racer) {
    const Level& level = setup.level;
    if (++racer.float_ticks < to_ticks(setup.tuning.cube.float_s)) return Arrival::none;
    racer.float_ticks = 0;
    racer.from = onward(level, racer.from);
    racer.cell = onward(level, racer.cell);
    if (!is_floating(level, racer)) {
        come_to_rest(racer);
        return Arrival::ground;
    }
    // A step that is under way counts in the racer's favour: either of its cells will do.
    return level.is_hole(racer.from) && level.is_hole(racer.cell) ? Arrival::hole : Arrival::none;
}

}  // namespace

bool begin_move(const Level& level, Racer& racer, Move move) {
    const std::optional<Cell> next = after_move(level, racer.cell, move);
    if (!next) return false;
    racer.cell = *next;
    racer.move = move;
    return true;
}

Arrival carry_on(const Setup& setup, Racer& racer) {
    const bool floating = is_floating(setup.level, racer);
    const bool lands = racer.move != Move::none && ++racer.hop_ticks >= to_ticks(setup.tuning.cube.hop_s);
    if (lands) come_to_rest(racer);
    if (floating) return float_on(setup, racer);
    if (!lands) return Arrival::none;
    if (setup.level.is_hole(racer.cell)) return Arrival::hole;
    return is_floating(setup.level, racer) ? Arrival::shaft : Arrival::ground;
}

bool touches(const Setup& setup, const Racer& racer, const Enemy& enemy, int tick) {
    if (std::abs(racer.cell.row - enemy.cell.row) > 2) return false;
    const Spot apart = spot_of(setup, racer) - spot_of(setup, enemy, tick);
    return dot(apart, apart) < square(setup.tuning.enemy.reach);
}

Vec3 position_of(const Setup& setup, const Racer& racer) {
    const Level& level = setup.level;
    const float across = hop_progress(setup, racer);
    const Vec3 here = place(level, racer.from, racer.cell, across);
    if (racer.float_ticks == 0) return here;
    const Vec3 there = place(level, onward(level, racer.from), onward(level, racer.cell), across);
    return mix(here, there, float_progress(setup, racer));
}

Spot spot_of(const Setup& setup, const Racer& racer) {
    return mix(spot_of(racer.from), spot_of(racer.cell), hop_progress(setup, racer)) +
           Spot(float_progress(setup, racer), 0, 0);
}

Spot spot_of(const Setup& setup, const Enemy& enemy, int tick) {
    return mix(spot_of(enemy.cell), spot_of(enemy.next),
               hop_progress(setup, enemy, static_cast<float>(tick)));
}

}  // namespace recess::trail
