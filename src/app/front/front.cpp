#include "app/front/front.hpp"

#include "app/screens/main_menu.hpp"

namespace recess::app {

void show_main_menu(Client& client) {
    client.screens.reset(std::make_unique<MainMenu>(client, 1));
}

void show_at_corner(Client& client, view::Corner /*corner*/, std::unique_ptr<Screen> panel) {
    show_main_menu(client);
    client.screens.push(std::move(panel));
}

}  // namespace recess::app
