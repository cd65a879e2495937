#pragma once

// The ways into the main menu.

#include <memory>

#include "app/client/client.hpp"
#include "view/corner.hpp"

namespace recess::app {

/// Replaces every screen with the main menu, which the splash lifts from as the camera swoops in.
void open_main_menu(Client& client);

/// Replaces every screen with the main menu.
void show_main_menu(Client& client);

/// The same from a match or a lesson, by way of the splash if the playground has yet to be built.
void leave_for_main_menu(Client& client);

/// Closes a screen, for the one under it or else for the main menu.
void go_back_from(Client& client, const Screen& screen);

/// Replaces every screen with `panel`, over its corner of the playground. Going back leads to the main menu.
void show_at_corner(Client& client, view::Corner corner, std::unique_ptr<Screen> panel);

}  // namespace recess::app
