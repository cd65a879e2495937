#pragma once

// A whole position in one cell of a table.

#include <string_view>
#include <vector>

#include "track/formats/log.hpp"

namespace recess::track {

struct PositionCell {
    std::vector<Fix> fixes;  ///< None if it cannot be read, and several if it is a line.
    bool ordered = false;    ///< It says which is the latitude. If not, the first was taken for it.
};

/// "45.1, 7.5", "(45,1; 7,5)", "45°6'N 7°30'E", or well-known text such as "POINT (7.5 45.1)".
PositionCell position_in(std::string_view cell);

}  // namespace recess::track
