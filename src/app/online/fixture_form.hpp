#pragma once

#include "app/client/client.hpp"
#include "net/host.hpp"
#include "ui/menu/form.hpp"

namespace recess::app {

/// The rows that choose a game, each of the choices that it offers, and the bots. Returns whether they
/// changed `fixture`.
bool fixture_rows(Client& client, ui::Menu& menu, ui::Form& form, net::Fixture& fixture);

}  // namespace recess::app
