#pragma once

// The editor's sliders and choosers. Each page changes the draft as its rows are worked.

#include "app/courts/editor/court_draft.hpp"
#include "ui/menu/form.hpp"

namespace recess::app {

inline constexpr float editor_row_height = 44;

/// The size, the fence and the baskets.
void shape_rows(ui::Menu& menu, ui::Form& form, CourtDraft& draft);
/// The scenery, the light, gravity and wind.
void world_rows(ui::Menu& menu, ui::Form& form, CourtDraft& draft);
/// Those of the selected piece.
void piece_rows(ui::Menu& menu, ui::Form& form, CourtDraft& draft);

}  // namespace recess::app
