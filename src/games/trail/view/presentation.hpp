#pragma once

#include "view/presentation.hpp"

namespace recess::trail {

const view::Presentation& presentation();

}  // namespace recess::trail
