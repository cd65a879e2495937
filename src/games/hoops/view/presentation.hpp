#pragma once

#include "view/presentation.hpp"

namespace recess::hoops {

const view::Presentation& presentation();

}  // namespace recess::hoops
