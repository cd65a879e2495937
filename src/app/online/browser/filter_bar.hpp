#pragma once

#include <span>

#include "app/online/browser/listing.hpp"
#include "ui/menu/menu.hpp"

namespace recess::app {

/// A row of chips, each of which steps through what `listings` offer when it is pressed.
void filter_bar(ui::Menu& menu, ui::Canvas& canvas, const ui::Rect& row, std::span<const Listing> listings,
                ServerFilter& filter);

}  // namespace recess::app
