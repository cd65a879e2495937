#include "games/hoops/league/archive.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <string>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"

namespace recess::league {
namespace {

constexpr int most_seasons = 100'000;
constexpr int most_in_a_match = 999;
constexpr int whitest = 0xFFFFFF;

/// The high byte of each texel comes first.
std::vector<std::uint8_t> bytes_of(const hoops::Crest& crest) {
    std::vector<std::uint8_t> bytes;
    for (const std::uint16_t texel : crest.picture)
        bytes.insert(bytes.end(), {static_cast<std::uint8_t>(texel >> 8U), static_cast<std::uint8_t>(texel)});
    return bytes;
}

void read_picture(const std::vector<std::uint8_t>& bytes, hoops::Crest& crest) {
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2)
        crest.picture.push_back(static_cast<std::uint16_t>(bytes[at] << 8U | bytes[at + 1]));
}

/// The file is the user's, so no number in it is trusted.
template <class Number = int>
Number within(const sql::Row& row, int column, int least, int most) {
    return static_cast<Number>(std::clamp(row.number(column), least, most));
}

std::uint32_t colour_in(const sql::Row& row, int column) {
    return within<std::uint32_t>(row, column, 0, whitest);
}

void load_club(profile::Vault& vault, int profile_id, Franchise& franchise) {
    vault.database().run(
        "SELECT town, name, cloth, second, trim, pattern, picture FROM clubs WHERE profile = ?", {profile_id},
        [&](const sql::Row& row) {
            hoops::Club& club = franchise.own_club.emplace();
            club.town = std::string_view(printable(decode_text(row.text(0))));
            club.name = std::string_view(printable(decode_text(row.text(1))));
            club.jersey = {colour_in(row, 2), colour_in(row, 3), colour_in(row, 4),
                           within<hoops::JerseyPattern>(row, 5, 0, hoops::jersey_pattern_names.size() - 1)};
            read_picture(row.bytes(6), club.crest);
        });
    if (!franchise.own_club) return;
    hoops::Crest& crest = franchise.own_club->crest;
    vault.database().run(
        "SELECT shape, colour, size, x, y, turn_deg FROM crest_layers WHERE profile = ? ORDER BY layer",
        {profile_id}, [&](const sql::Row& row) {
            crest.layers.push_back({within<hoops::Shape>(row, 0, 0, hoops::shape_names.size() - 1),
                                    colour_in(row, 1), within(row, 2, 10, 150), within(row, 3, -100, 100),
                                    within(row, 4, -100, 100), within(row, 5, -180, 180)});
        });
}

void load_results(profile::Vault& vault, int profile_id, Franchise& franchise) {
    std::map<std::pair<int, int>, std::vector<Result>> rounds;  // By season and round.
    std::int64_t last_fixture = -1;
    vault.database().run(
        "SELECT id, season, round, home, away, home_score, away_score, seat, "
        "points, shots, made, threes, dunks, assists, steals, blocks, rebounds, knockdowns "
        "FROM fixtures JOIN box_scores ON fixture = id WHERE profile = ? ORDER BY id",
        {profile_id}, [&](const sql::Row& row) {
            const auto count = [&](int column) { return within(row, column, 0, most_in_a_match); };
            std::vector<Result>& round = rounds[{row.number(1), row.number(2)}];
            if (std::exchange(last_fixture, row.wide(0)) != row.wide(0) || round.empty())
                round.push_back({{row.number(2), {row.number(3), row.number(4)}}, {count(5), count(6)}});
            round.back().box[within(row, 7, 0, hoops::max_players - 1)] = {
                count(8),  count(9),  count(10), count(11), count(12),
                count(13), count(14), count(15), count(16), count(17)};
        });
    for (const auto& [when, results] : rounds) {
        if (when.first < 0 || when.first >= std::ssize(franchise.seasons))
            throw Error("it has results of season {}, which never began", when.first + 1);
        franchise.seasons[when.first].add_round(results);
    }
}

void write_club(profile::Vault& vault, int profile_id, const Franchise& franchise) {
    sql::Database& database = vault.database();
    database.run("DELETE FROM clubs WHERE profile = ?", {profile_id});
    if (!franchise.own_club) return;
    const hoops::Club& club = *franchise.own_club;
    const std::vector<std::uint8_t> picture = bytes_of(club.crest);
    database.run("INSERT INTO clubs VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                 {profile_id, club.town.view(), club.name.view(), club.jersey.cloth, club.jersey.second,
                  club.jersey.trim, static_cast<int>(club.jersey.pattern), sql::Blob(picture)});
    int place = 0;
    for (const hoops::CrestLayer& layer : club.crest.layers) {
        database.run("INSERT INTO crest_layers VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                     {profile_id, place++, static_cast<int>(layer.shape), layer.colour, layer.size, layer.x,
                      layer.y, layer.turn_deg});
    }
}

void write_result(profile::Vault& vault, int profile_id, std::int64_t season, const Result& result) {
    const Fixture& fixture = result.fixture;
    const std::int64_t id = vault.database().number(
        "INSERT INTO fixtures (profile, season, round, home, away, home_score, away_score) "
        "VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING id",
        {profile_id, season, fixture.round, fixture.teams[0], fixture.teams[1], result.score[0],
         result.score[1]});
    int seat = 0;
    for (const hoops::Statistics& line : result.box) {
        vault.database().run("INSERT INTO box_scores VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                             {id, seat++, line.points, line.shots, line.made, line.threes, line.dunks,
                              line.assists, line.steals, line.blocks, line.rebounds, line.knockdowns});
    }
}

/// The results that are stored must be the franchise's own, but for the last `unsaved`. Their number and the
/// sum of their scores stand for them.
void expect_in_step(profile::Vault& vault, int profile_id, const Franchise& franchise,
                    std::ptrdiff_t unsaved) {
    std::vector<int> totals;
    for (const Season& season : franchise.seasons) {
        for (const Result& result : season.results) totals.push_back(result.score[0] + result.score[1]);
    }
    const std::int64_t in_step = vault.database().number(
        "SELECT count(*) = ?3 AND total(home_score + away_score) = ?4 "
        "AND EXISTS (SELECT 1 FROM franchises WHERE profile = ?1 AND seed = ?2) FROM fixtures WHERE profile "
        "= ?1",
        {profile_id, franchise.seed, std::ssize(totals) - unsaved,
         std::accumulate(totals.begin(), totals.end() - unsaved, std::int64_t{0})});
    if (in_step == 0)
        throw Error(
            "the saved league has changed, perhaps in another window. Leave the league and open it again");
}

}  // namespace

std::optional<Franchise> load(profile::Vault& vault, int profile_id) {
    std::optional<Franchise> franchise;
    vault.database().run("SELECT seed, team, skill, minutes, seasons FROM franchises WHERE profile = ?",
                         {profile_id}, [&](const sql::Row& row) {
                             franchise =
                                 Franchise{.seed = static_cast<std::uint32_t>(row.wide(0)),
                                           .team = within(row, 1, 0, team_count - 1),
                                           .skill = within<Skill>(row, 2, 0, static_cast<int>(Skill::legend)),
                                           .minutes = within(row, 3, 1, longest_match_minutes)};
                             for (int left = within(row, 4, 1, most_seasons); left > 0; --left)
                                 franchise->begin_season();
                         });
    if (!franchise) return franchise;
    load_club(vault, profile_id, *franchise);
    load_results(vault, profile_id, *franchise);
    return franchise;
}

void found(profile::Vault& vault, int profile_id, const Franchise& franchise) {
    vault.write([&] {
        vault.database().run("DELETE FROM franchises WHERE profile = ?", {profile_id});
        vault.database().run("INSERT INTO franchises VALUES (?, ?, ?, ?, ?, ?)",
                             {profile_id, franchise.seed, franchise.team, static_cast<int>(franchise.skill),
                              franchise.minutes, std::ssize(franchise.seasons)});
        write_club(vault, profile_id, franchise);
    });
}

void disband(profile::Vault& vault, int profile_id) {
    vault.write([&] { vault.database().run("DELETE FROM franchises WHERE profile = ?", {profile_id}); });
}

void amend(profile::Vault& vault, int profile_id, const Franchise& franchise) {
    vault.write([&] {
        expect_in_step(vault, profile_id, franchise, 0);
        vault.database().run("UPDATE franchises SET skill = ?, minutes = ?, seasons = ? WHERE profile = ?",
                             {static_cast<int>(franchise.skill), franchise.minutes,
                              std::ssize(franchise.seasons), profile_id});
        write_club(vault, profile_id, franchise);
    });
}

void save_round(profile::Vault& vault, int profile_id, const Franchise& franchise) {
    const Season& season = franchise.season();
    const auto is_new = [&](const Result& result) { return result.fixture.round == season.round() - 1; };
    vault.write([&] {
        expect_in_step(vault, profile_id, franchise, std::ranges::count_if(season.results, is_new));
        vault.database().run("UPDATE franchises SET seasons = ? WHERE profile = ?",
                             {std::ssize(franchise.seasons), profile_id});
        for (const Result& result : season.results) {
            if (is_new(result)) write_result(vault, profile_id, std::ssize(franchise.seasons) - 1, result);
        }
    });
}

}  // namespace recess::league
