#pragma once

#include "app/panels/panel.hpp"
#include "app/screens/match_screen.hpp"

namespace recess::app {

/// Over a match, which waits if it can: the controls, the settings and the ways out.
class PauseMenu final : public Panel {
public:
    PauseMenu(Client& client, MatchScreen& match);

private:
    void lay_out(ui::Rect body, float delta_s) override;
    void quit();
    void watch_again();

    MatchScreen& match_;
};

}  // namespace recess::app
