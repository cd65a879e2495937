#pragma once

#include "app/client/client.hpp"
#include "app/screens/decor.hpp"
#include "ui/menu/menu.hpp"

namespace recess::app {

/// Adds a row for each setting. Changes apply at once.
void settings_rows(ui::Menu& menu, SideMenu& side, Settings& settings);

class SettingsMenu final : public Screen {
public:
    explicit SettingsMenu(Client& client) : client_(client) {}

    void run(float delta_s) override;
    bool overlay() const override { return true; }

private:
    Client& client_;
    ui::Menu menu_;
};

}  // namespace recess::app
