#pragma once

#include "app/client/client.hpp"
#include "ui/menu/form.hpp"

namespace recess::app {

/// A row for each of the choices in a game's Presentation, with the player's own levels among them. Returns
/// whether they changed `options`.
bool option_rows(Client& client, ui::Menu& menu, ui::Form& form, const Rules& rules, MatchOptions& options);

}  // namespace recess::app
