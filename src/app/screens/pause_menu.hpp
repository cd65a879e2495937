#pragma once

#include "app/client/client.hpp"
#include "app/screens/match_screen.hpp"
#include "ui/menu/menu.hpp"

namespace recess::app {

/// Over a match that waits: the settings, the controls and the ways out.
class PauseMenu final : public Screen {
public:
    PauseMenu(Client& client, MatchScreen& match) : client_(client), match_(match) {}
    ~PauseMenu() override { client_.save_settings(); }

    void run(float delta_s) override;
    bool overlay() const override { return true; }

private:
    Client& client_;
    MatchScreen& match_;
    ui::Menu menu_;
    float age_s_ = 0;
};

}  // namespace recess::app
