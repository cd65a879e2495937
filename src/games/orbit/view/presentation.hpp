#pragma once

#include "view/presentation.hpp"

namespace recess::orbit {

const view::Presentation& presentation();

}  // namespace recess::orbit
