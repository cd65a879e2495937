#pragma once

// A level is one chain of rows, from the middle of the first platform to the middle of the last. Racers and
// enemies move by row, lane and tier, and never by where those lie in the world, so a road cannot block
// another. Cells are a metre apart.

#include <cstdint>

#include <schema/list.hpp>

#include "core/math.hpp"

namespace recess::trail {

inline constexpr int max_platforms = 64;
inline constexpr int max_rows = 2560;
inline constexpr int max_enemies = 640;

inline constexpr int road_half_width = 2;
inline constexpr int shaft_half_width = 1;  ///< And half its height, in tiers.
/// A platform has this many rows before its middle, and as many after. They narrow to one cell there.
inline constexpr int platform_reach = 3;

enum class Ground : std::uint8_t {
    platform,  ///< Level and safe.
    road,      ///< Blocks, as a stair of at most 45°.
    shaft,     ///< Steeper than that: a racer floats along it.
};

struct Cell {
    int row = 0;
    int lane = 0;  ///< To the right of the middle.
    int tier = 0;  ///< Above the middle of a shaft; 0 elsewhere.

    bool operator==(const Cell&) const = default;
};

/// A cell's row, lane and tier as x, y and z, so that it can lie between cells.
using Spot = Vec3;

inline Spot spot_of(const Cell& cell) {
    return {cell.row, cell.lane, cell.tier};
}

struct Row {
    Vec3 centre{0};   ///< Of the top of its middle block; in a shaft, of the underside of a cube there.
    float yaw = 0;    ///< The way on. In the middle of a platform, the way that the next road leaves.
    float pitch = 0;  ///< 0 but in a shaft.
    Ground ground = Ground::platform;
    int half_width = 0;
    int platform = 0;  ///< The one that it is on, or else the last before it.
    int holes = 0;     ///< A `hole_bit` for each.

    int half_height() const { return ground == Ground::shaft ? shaft_half_width : 0; }
};

constexpr int hole_bit(int lane, int tier) {
    return 1 << ((tier + shaft_half_width) * (2 * road_half_width + 1) + lane + road_half_width);
}

struct RowRange {
    int first = 0;
    int last = 0;
};

struct Level {
    schema::List<Row, max_rows> rows;
    schema::List<int, max_platforms> platforms;  ///< The middle row of each. There are at least two.
    schema::List<Cell, max_enemies> enemies;     ///< Where they start.

    int last_row() const { return static_cast<int>(rows.size()) - 1; }
    const Row& middle_of(int platform) const { return rows[platforms[platform]]; }
    /// The road or shaft from a platform to the next.
    RowRange road_after(int platform) const {
        return {platforms[platform] + platform_reach + 1, platforms[platform + 1] - platform_reach - 1};
    }

    /// Holes are cells too.
    bool has(const Cell& cell) const;
    /// Of a cell that it has.
    bool is_hole(const Cell& cell) const {
        return (rows[cell.row].holes & hole_bit(cell.lane, cell.tier)) != 0;
    }
};

/// Calls `visit(Cell)` for each cell of a row.
template <class Visit>
void for_each_cell(const Level& level, int row, Visit visit) {
    const Row& it = level.rows[row];
    for (int tier = -it.half_height(); tier <= it.half_height(); ++tier) {
        for (int lane = -it.half_width; lane <= it.half_width; ++lane) visit(Cell{row, lane, tier});
    }
}

template <class Visit>
void for_each_cell(const Level& level, const RowRange& range, Visit visit) {
    for (int row = range.first; row <= range.last; ++row) for_each_cell(level, row, visit);
}

/// The ways in which rows, lanes and tiers grow.
struct Axes {
    Vec3 ahead;
    Vec3 right;
    Vec3 above;
};

Axes axes_of(const Row& row);

/// In the world.
Vec3 place(const Level& level, const Cell& cell);
/// On the straight line from one cell to the other, `t` of the way.
Vec3 place(const Level& level, const Cell& from, const Cell& to, float t);

struct Census {
    int platforms = 0;
    int cells = 0;  ///< Of roads and shafts, holes included.
    int holes = 0;
    int enemies = 0;
};

Census census_of(const Level& level);

/// Equal for equal levels, on any machine.
std::uint64_t hash_of(const Level& level);

/// Throws an Error unless a level that fits its schema is safe to step and to show.
void check_level(const Level& level);

}  // namespace recess::trail
