#include "games/trail/rules/dangers.hpp"

#include <bit>
#include <cstdlib>

#include "games/trail/rules/moves.hpp"

namespace recess::trail {
namespace {

constexpr float thread_turns = 0.4F;  ///< The chance that the thread steps aside in a road's row.
constexpr float gate_density = 2;     ///< A gate has this many times a road's share of holes.

/// The rows between two platforms, and the dangers at each.
struct Stretch : RowRange {
    track::Dangers from;
    track::Dangers to;

    track::Dangers at(int row) const {
        const float t = static_cast<float>(row - first + 1) / static_cast<float>(last - first + 2);
        return {.enemies = mix(from.enemies, to.enemies, t), .holes = mix(from.holes, to.holes, t)};
    }
};

/// Digs `share` of a row's cells on average, and none of those in `spared`.
void dig_row(Level& level, int row, float share, int spared, Random& random) {
    Row& it = level.rows[row];
    const int cells = (2 * it.half_width + 1) * (2 * it.half_height() + 1);
    const int others = cells - std::popcount(static_cast<unsigned>(spared));
    const float chance = share * static_cast<float>(cells) / static_cast<float>(others);
    for_each_cell(level, row, [&](const Cell& cell) {
        if (random.chance(chance)) it.holes |= hole_bit(cell.lane, cell.tier) & ~spared;
    });
}

/// The first and last rows stay whole, so that there is room to pass an enemy, and any lane leads to the
/// thread.
void dig_road(Level& level, const Stretch& road, float rate, Random& random) {
    Cell thread{.lane = random.below(2 * road_half_width + 1) - road_half_width};
    for (thread.row = road.first + 1; thread.row < road.last; ++thread.row) {
        const int entry = thread.lane;
        const Move side = random.chance(0.5F) ? Move::left : Move::right;
        if (random.chance(thread_turns)) thread = after_move(level, thread, side).value_or(thread);
        dig_row(level, thread.row, rate * road.at(thread.row).holes,
                hole_bit(entry, 0) | hole_bit(thread.lane, 0), random);
    }
}

void dig_shaft(Level& level, const Stretch& shaft, float rate, Random& random) {
    Cell thread;
    for (thread.row = shaft.first + rows_per_gate; thread.row < shaft.last; thread.row += rows_per_gate) {
        thread = after_move(level, thread, all_moves[random.below(all_moves.size())]).value_or(thread);
        const float share = gate_density * rate * shaft.at(thread.row).holes;
        dig_row(level, thread.row, share, hole_bit(thread.lane, thread.tier), random);
    }
}

void place_enemies(Level& level, const Stretch& road, float rate, Random& random) {
    for (int row = road.first; row <= road.last; ++row) {
        const float chance = rate * road.at(row).enemies;
        for_each_cell(level, row, [&](const Cell& cell) {
            if (random.chance(chance) && !level.is_hole(cell)) level.enemies.push_back(cell);
        });
    }
}

}  // namespace

void add_dangers(Level& level, const track::Path& path, const Recipe& recipe) {
    for (std::size_t i = 0; i + 1 < level.platforms.size(); ++i) {
        const Stretch road{level.road_after(static_cast<int>(i)), path.points[i].dangers,
                           path.points[i + 1].dangers};
        Random holes = stream_of(recipe, Stream::holes, i);
        Random enemies = stream_of(recipe, Stream::enemies, i);
        (level.rows[road.first].ground == Ground::shaft ? dig_shaft : dig_road)(level, road, recipe.hole_rate,
                                                                                holes);
        place_enemies(level, road, recipe.enemy_rate, enemies);
    }
}

}  // namespace recess::trail
