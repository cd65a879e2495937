#pragma once

#include <memory>

#include "app/panels/dialog.hpp"

namespace recess::app {

/// A keyboard on the screen, for the text field that has the focus in `form`. What is typed is left in
/// `typed` for the field's next frame, and "Done" is left there as Enter. Both must outlive it.
std::unique_ptr<Dialog> make_pad_keyboard(const ui::Menu& form, input::MenuInput& typed);

}  // namespace recess::app
