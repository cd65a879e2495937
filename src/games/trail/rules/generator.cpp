#include "games/trail/rules/generator.hpp"

#include "core/error.hpp"
#include "games/trail/rules/dangers.hpp"
#include "games/trail/rules/layout.hpp"
#include "games/trail/rules/roads.hpp"
#include "games/trail/rules/tables.hpp"

namespace recess::trail {
namespace {

/// As the scale and the jitter near 0, each platform goes a least gap from the last, and 64 of those fit.
std::vector<Row> rows_that_fit(const track::Path& path, Recipe recipe) {
    const float wanted = track::length_of(path) * recipe.scale;
    if (wanted > max_rows) recipe.scale *= max_rows / wanted;
    for (;;) {
        std::vector<Row> rows = lay_rows(place_platforms(path, recipe));
        if (rows.size() <= max_rows) return rows;
        recipe.scale *= 0.9F;
        recipe.jitter *= 0.9F;
    }
}

}  // namespace

Level make_level(const track::Path& path, const Recipe& recipe) {
    if (path.points.size() < 2 || path.points.size() > max_platforms) {
        throw Error("a trail needs from 2 to {} points, and this has {}", max_platforms, path.points.size());
    }
    Level level;
    level.platforms.push_back(0);
    for (const Row& row : rows_that_fit(path, recipe)) {
        if (row.platform == std::ssize(level.platforms)) {
            level.platforms.push_back(static_cast<int>(level.rows.size()) + platform_reach);
        }
        level.rows.push_back(row);
    }
    add_dangers(level, path, recipe);
    level_schema().quantise(&level);
    return level;
}

}  // namespace recess::trail
