#pragma once

// How the server browser's table and its card look.

#include "app/online/browser/listing.hpp"
#include "ui/menu/menu.hpp"

namespace recess::app {

/// The columns' names. Pressing one sorts by it, and pressing it again turns the order round.
void sort_headings(ui::Menu& menu, ui::Canvas& canvas, const ui::Rect& row, ServerOrder& order);

/// `table_width` is that of the headings, which a scroll bar does not narrow.
void draw_server_row(ui::Canvas& canvas, const ui::Rect& row, float table_width, const Listing& listing);

void draw_server_card(ui::Canvas& canvas, const ui::Rect& card, const Listing& listing);

}  // namespace recess::app
