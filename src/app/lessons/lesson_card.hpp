#pragma once

#include "app/client/client.hpp"
#include "view/lesson.hpp"

namespace recess::app {

/// Across the top of the picture. `age_s` is how long it has said what it says now.
void draw_lesson_card(Client& client, const view::LessonCard& card, float age_s);

}  // namespace recess::app
