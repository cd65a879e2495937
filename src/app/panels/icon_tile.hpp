#pragma once

#include "ui/menu/menu.hpp"

namespace recess::app {

struct IconTile {
    std::string_view label;
    ui::Icon icon;
    bool primary = false;
    bool usable = true;  ///< One that is not is dimmed and does nothing, but keeps its place in the menu.
};

/// A button with its icon over its label, or before it where it is wide. Returns whether it was pressed.
bool icon_tile(ui::Menu& menu, ui::Canvas& canvas, const ui::Rect& rect, const IconTile& tile);

}  // namespace recess::app
