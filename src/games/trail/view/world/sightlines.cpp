#include "games/trail/view/world/sightlines.hpp"

#include <algorithm>

namespace recess::trail {

Sightlines::Sightlines(const Level& level, int row, int rows_ahead, const Vec3& eye)
    : eye_(eye), last_row_(std::min(row + rows_ahead, level.last_row())) {
    // Past the end of a shaft lies a platform that is seen from another side.
    for (int next = row; next <= last_row_; ++next) {
        if (level.rows[row].ground == Ground::shaft && level.rows[next].ground != Ground::shaft) break;
        for_each_cell(level, next,
                      [&](const Cell& cell) { targets_.push_back(place(level, cell) + up * 0.05F); });
    }
    centre_ = (eye + targets_.back()) / 2.0F;
    for (const Vec3& target : targets_) reach_ = std::max(reach_, length(target - centre_));
}

bool Sightlines::cross(const Bulk& bulk) const {
    if (!near(bulk.origin, bulk.radius + std::max(-bulk.low, bulk.high))) return false;
    const Vec3 from = eye_ - bulk.origin;
    return std::ranges::any_of(targets_, [&](const Vec3& target) {
        const Vec3 line = target - eye_;
        // The part of the line that is at the cylinder's height, and the point of that nearest to its axis.
        const float rise = std::abs(line.y) < 1e-4F ? 1e-4F : line.y;
        const float first = std::max(((rise > 0 ? bulk.low : bulk.high) - from.y) / rise, 0.0F);
        const float last = std::min(((rise > 0 ? bulk.high : bulk.low) - from.y) / rise, 1.0F);
        if (first > last) return false;
        const float nearest = -dot(flat(from), line) / (dot(flat(line), line) + 1e-6F);
        return length(flat(from + line * std::clamp(nearest, first, last))) < bulk.radius;
    });
}

}  // namespace recess::trail
