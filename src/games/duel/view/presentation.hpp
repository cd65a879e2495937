#pragma once

#include "view/presentation.hpp"

namespace recess::duel {

const view::Presentation& presentation();

}  // namespace recess::duel
