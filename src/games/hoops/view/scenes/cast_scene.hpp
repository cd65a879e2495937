#pragma once

#include "view/scene.hpp"

namespace recess::hoops {

/// Every stock character, side by side on the court.
view::Take cast_picture(const Rules& rules);

}  // namespace recess::hoops
