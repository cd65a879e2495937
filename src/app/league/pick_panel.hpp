#pragma once

#include "app/league/league_panel.hpp"

namespace recess::app {

/// Where a league starts: one of the eight teams, or the way to the team maker.
class PickPanel final : public LeaguePanel {
public:
    explicit PickPanel(Client& client);

private:
    void lay_out(ui::Rect body, float delta_s) override;
    Exhibit exhibit() const override;
    void team_tile(const ui::Rect& rect, int team);
    void make_own();
    void start();

    league::Franchise draft_;
};

}  // namespace recess::app
