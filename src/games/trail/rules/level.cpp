#include "games/trail/rules/level.hpp"

#include <cstdlib>

#include "core/error.hpp"
#include "games/trail/rules/tables.hpp"

namespace recess::trail {
namespace {

/// Why the platforms and the rows disagree, if they do.
std::string_view flaw_in_chain(const Level& level) {
    if (level.platforms.size() < 2) return "has fewer than two platforms";
    if (level.platforms.front() != 0 || level.platforms.back() != level.last_row()) {
        return "does not run from a platform to a platform";
    }
    for (int platform = 0; platform < std::ssize(level.platforms); ++platform) {
        const int middle = level.platforms[platform];
        if (middle > level.last_row() ||
            (platform > 0 && middle <= level.platforms[platform - 1] + 2 * platform_reach + 1)) {
            return "has platforms out of order, or with no road between them";
        }
        if (level.rows[middle].ground != Ground::platform) return "has a platform on a road";
    }
    for (const Row& row : level.rows) {
        if (row.platform >= std::ssize(level.platforms)) return "names a platform that is not there";
        if (row.ground == Ground::platform && row.holes != 0) return "has a hole in a platform";
    }
    return {};
}

}  // namespace

bool Level::has(const Cell& cell) const {
    if (cell.row < 0 || cell.row > last_row()) return false;
    const Row& row = rows[cell.row];
    return std::abs(cell.lane) <= row.half_width && std::abs(cell.tier) <= row.half_height();
}

Axes axes_of(const Row& row) {
    const Vec3 ahead = look_direction(row.yaw, row.pitch);
    const Vec3 right = right_of(heading(row.yaw));
    return {.ahead = ahead, .right = right, .above = cross(right, ahead)};
}

Vec3 place(const Level& level, const Cell& cell) {
    const Row& row = level.rows[cell.row];
    const Axes axes = axes_of(row);
    return row.centre + axes.right * static_cast<float>(cell.lane) +
           axes.above * static_cast<float>(cell.tier);
}

Vec3 place(const Level& level, const Cell& from, const Cell& to, float t) {
    return mix(place(level, from), place(level, to), t);
}

Census census_of(const Level& level) {
    Census census{.platforms = static_cast<int>(level.platforms.size()),
                  .enemies = static_cast<int>(level.enemies.size())};
    for (int row = 0; row <= level.last_row(); ++row) {
        if (level.rows[row].ground == Ground::platform) continue;
        for_each_cell(level, row, [&](const Cell& cell) {
            ++census.cells;
            if (level.is_hole(cell)) ++census.holes;
        });
    }
    return census;
}

std::uint64_t hash_of(const Level& level) {
    return level_schema().hash(&level);
}

void check_level(const Level& level) {
    if (const std::string_view flaw = flaw_in_chain(level); !flaw.empty()) {
        throw Error("the match's setup is not valid: its level {}", flaw);
    }
    for (const Cell& enemy : level.enemies) {
        if (!level.has(enemy)) throw Error("the match's setup is not valid: an enemy is outside its level");
    }
}

}  // namespace recess::trail
