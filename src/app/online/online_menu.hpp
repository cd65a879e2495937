#pragma once

#include "app/panels/panel.hpp"

namespace recess::app {

/// The ways to play with other people.
class OnlineMenu final : public Panel {
public:
    explicit OnlineMenu(Client& client) : Panel(client, "ONLINE") {}

private:
    void lay_out(ui::Rect body, float delta_s) override;
};

}  // namespace recess::app
