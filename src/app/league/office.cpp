#include "app/league/office.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "app/profile/careers.hpp"
#include "catalog/catalog.hpp"

namespace recess::app {

void LeagueOffice::open() {
    stock_ = league::stock_teams();
    franchise_ = {};
    try {
        client_.kept<Careers>().read([&](profile::Vault& vault, int id) {
            franchise_ = league::load(vault, id).value_or(league::Franchise{});
        });
    } catch (const Error& error) {
        client_.notify(
            fmt::format("Your league cannot be read: {}. Picking a team replaces it.", error.what()));
    }
    teams_ = franchise_.field(stock_);
}

std::string_view LeagueOffice::player_name(int of_team, int player) const {
    if (of_team == own_team() && player == 0) return client_.settings.name.view();
    return team(of_team).players[player].name.view();
}

void LeagueOffice::found(league::Franchise franchise) {
    franchise_ = std::move(franchise);
    franchise_.begin_season();
    store(league::found);
}

void LeagueOffice::disband() {
    franchise_ = {};
    teams_ = stock_;
    client_.kept<Careers>().save(league::disband);
}

void LeagueOffice::set_club(const hoops::Club& own) {
    franchise_.own_club = own;
    store(league::amend);
}

void LeagueOffice::set_terms(Skill skill, int minutes) {
    franchise_.skill = skill;
    franchise_.minutes = minutes;
    store(league::amend);
}

void LeagueOffice::begin_season() {
    franchise_.begin_season();
    store(league::amend);
}

match::Match LeagueOffice::stage(const league::Fixture& fixture) const {
    match::Match staged = league::stage(catalog::game("hoops"), teams_, franchise_, fixture);
    Roster roster = staged.roster();
    const int side = fixture.side_of(own_team()).value_or(0);
    const league::SquadLooks worn = league::looks_of(team(own_team()), client_.settings.look);
    for (int player = 0; player < league::squad_size; ++player)
        roster.seats[2 * player + side].look = worn[player];
    roster.seats[side].name = client_.settings.name.view();
    staged.reseat(roster);
    return staged;
}

void LeagueOffice::begin_round() {
    round_ = std::async(std::launch::async, [teams = teams_, franchise = franchise_] {
        return league::simulate_round(catalog::game("hoops"), teams, franchise);
    });
}

bool LeagueOffice::round_is_ready() const {
    return client_.purpose() != Purpose::play ||
           round_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

void LeagueOffice::end_round(const std::optional<league::Result>& own) {
    std::vector<league::Result> results = round_.get();
    for (league::Result& result : results) {
        if (own && own->fixture == result.fixture) result = *own;
    }
    franchise_.seasons.back().add_round(results);
    store(league::save_round);
}

void LeagueOffice::store(void (*change)(profile::Vault&, int, const league::Franchise&)) {
    teams_ = franchise_.field(stock_);
    client_.kept<Careers>().save(
        [change, franchise = franchise_](profile::Vault& vault, int id) { change(vault, id, franchise); });
}

}  // namespace recess::app
