#pragma once

#include <cstdint>

#include "app/league/league_panel.hpp"

namespace recess::app {

/// The season between matches.
class SeasonPanel final : public LeaguePanel {
public:
    enum class Tab : std::uint8_t { match_day, table, schedule, leaders, play_offs, club };

    explicit SeasonPanel(Client& client, Tab tab = Tab::match_day);

private:
    void lay_out(ui::Rect body, float delta_s) override;
    Exhibit exhibit() const override;

    void lay_out_match_day(ui::Rect body);
    void lay_out_idle_day(ui::Rect body);
    void lay_out_schedule(ui::Rect body);
    void round_tile(const ui::Rect& rect, int round);
    void lay_out_leaders(ui::Rect body);
    void lay_out_club(const ui::Rect& body);
    void draw_honours(ui::Rect row);

    int tab_;
    int next_round_ = -1;  ///< When the panel last ran.
    int shown_round_ = 0;
    int statistic_ = 0;
};

}  // namespace recess::app
