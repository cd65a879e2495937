#pragma once

#include "app/league/league_panel.hpp"

namespace recess::app {

/// A round's results.
class RoundPanel final : public LeaguePanel {
public:
    /// Whether the round has ended. If not, this simulates it.
    enum class Played : bool { no, yes };

    RoundPanel(Client& client, Played played);

private:
    void lay_out(ui::Rect body, float delta_s) override;
    Exhibit exhibit() const override;
    void back() override;

    bool ended() const { return office_.season().round() > round_; }
    /// Null until the scores are up, and if the player's team had no match.
    const league::Result* own_result() const;
    std::string verdict() const;

    int round_;
    float counted_ = 0;
};

/// The champions with the cup, and the season's awards.
class TrophyPanel final : public LeaguePanel {
public:
    explicit TrophyPanel(Client& client);

private:
    void lay_out(ui::Rect body, float delta_s) override;
    Exhibit exhibit() const override;

    int champion_;
};

}  // namespace recess::app
