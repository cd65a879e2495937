#pragma once

#include <future>
#include <optional>
#include <string_view>
#include <vector>

#include "app/client/client.hpp"
#include "games/hoops/league/archive.hpp"

namespace recess::app {

/// The current profile's league, for `Client::kept`. Every change is saved at once.
class LeagueOffice {
public:
    explicit LeagueOffice(Client& client) : client_(client) {}

    /// Reads the teams, and whatever the profile has saved. Throws an Error if the teams cannot be read.
    void open();

    const league::Teams& stock() const { return stock_; }
    bool has_franchise() const { return !franchise_.seasons.empty(); }
    const league::Franchise& franchise() const { return franchise_; }
    const league::Season& season() const { return franchise_.season(); }
    int own_team() const { return franchise_.team; }
    const league::Team& team(int index) const { return teams_.at(index); }
    const hoops::Club& club(int index) const { return team(index).club; }
    /// The first player of the player's team has the profile's.
    std::string_view player_name(int of_team, int player) const;

    /// It begins its first season.
    void found(league::Franchise franchise);
    void disband();
    void set_club(const hoops::Club& own);
    void set_terms(Skill skill, int minutes);
    void begin_season();

    /// With the player's name and look, in the seat of the same number as their side.
    match::Match stage(const league::Fixture& fixture) const;
    /// Bots start to play the next round's fixtures, on another thread.
    void begin_round();
    bool round_is_ready() const;
    /// Waits for them. A result of the player's own goes in place of the bots'.
    void end_round(const std::optional<league::Result>& own = {});

private:
    void store(void (*change)(profile::Vault&, int, const league::Franchise&));

    Client& client_;
    league::Teams stock_;
    league::Teams teams_;
    league::Franchise franchise_;
    std::future<std::vector<league::Result>> round_;
};

}  // namespace recess::app
