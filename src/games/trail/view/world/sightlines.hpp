#pragma once

#include <vector>

#include "games/trail/rules/level.hpp"

namespace recess::trail {

/// An upright cylinder.
struct Bulk {
    Vec3 origin{};
    float radius = 0;
    float low = 0;  ///< From the origin's height.
    float high = 0;
};

/// The lines from an eye to a racer's row and to the cells that come next, holes included.
class Sightlines {
public:
    Sightlines(const Level& level, int row, int rows_ahead, const Vec3& eye);

    int last_row() const { return last_row_; }

    /// False for nearly all of a level, at the cost of one distance.
    bool near(const Vec3& point, float radius) const { return length(point - centre_) < reach_ + radius; }
    bool cross(const Bulk& bulk) const;

private:
    Vec3 eye_;
    int last_row_;
    std::vector<Vec3> targets_;
    Vec3 centre_{};
    float reach_ = 0;
};

}  // namespace recess::trail
