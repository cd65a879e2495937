#include "profile/store.hpp"

#include <algorithm>

namespace recess::profile {
namespace {

int insert_profile(Database& database, std::string_view name, int look) {
    if (database.number("SELECT count(*) FROM profiles") >= most_profiles)
        throw Error("there is room for {} profiles. Delete one first", most_profiles);
    return static_cast<int>(
        database.number("INSERT INTO profiles (name, look, token) "
                        "VALUES (?, ?, iif(EXISTS (SELECT 1 FROM profiles), random() | 1, 0)) RETURNING id",
                        {name, look}));
}

void change_profile(Vault& vault, const char* sql, Database::Arguments arguments) {
    vault.write([&] { vault.database().run(sql, arguments); });
}

}  // namespace

std::vector<Profile> list(Vault& vault) {
    std::vector<Profile> all;
    vault.database().run(
        "SELECT id, name, look, experience, token FROM profiles ORDER BY id", {}, [&](const Row& row) {
            const auto look = static_cast<int>(std::clamp<std::int64_t>(row.wide(2), 0, looks::last));
            all.push_back({row.number(0), row.text(1), look, row.number(3), row.wide(4)});
        });
    return all;
}

int last_chosen(Vault& vault, std::string_view name, int look) {
    int id = 0;
    vault.write([&] {
        id = static_cast<int>(
            vault.database().number("SELECT id FROM profiles ORDER BY last_chosen DESC, id LIMIT 1"));
        if (id == 0) id = insert_profile(vault.database(), name, look);
    });
    return id;
}

int create(Vault& vault, std::string_view name, int look) {
    int id = 0;
    vault.write([&] { id = insert_profile(vault.database(), name, look); });
    return id;
}

void choose(Vault& vault, int id) {
    change_profile(vault, "UPDATE profiles SET last_chosen = (id = ?)", {id});
}

void rename(Vault& vault, int id, std::string_view name) {
    change_profile(vault, "UPDATE profiles SET name = ? WHERE id = ?", {name, id});
}

void dress(Vault& vault, int id, int look) {
    change_profile(vault, "UPDATE profiles SET look = ? WHERE id = ?", {look, id});
}

void erase(Vault& vault, int id) {
    change_profile(vault, "DELETE FROM profiles WHERE id = ?", {id});
}

void record(Vault& vault, int id, const Played& match) {
    Database& database = vault.database();
    vault.write([&] {
        if (database.number("UPDATE profiles SET experience = experience + ? WHERE id = ? RETURNING 1",
                            {experience_for(match), id}) == 0) {
            throw Error("this profile was deleted in another window");
        }
        const std::int64_t row = database.number(
            "INSERT INTO matches (profile, game, mode, map, online, ended_at, seconds, result, summary) "
            "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
            {id, match.game, match.billing.mode, match.billing.map, match.online ? 1 : 0, match.ended_at,
             match.seconds, static_cast<int>(match.result), match.summary});
        for (const auto& [name, value] : match.statistics)
            database.run("INSERT INTO statistics VALUES (?, ?, ?)", {row, name, value});
    });
}

Career career_of(Vault& vault, int id) {
    Career career;
    Database& database = vault.database();
    const auto result_in = [](const Row& row) {
        return static_cast<Result>(std::clamp(row.number(0), 0, 2));
    };
    database.run("SELECT result, game, min(seconds, 86400) FROM matches WHERE profile = ? ORDER BY id", {id},
                 [&](const Row& row) {
                     GameCareer& game = career.games[row.text(1)];
                     const bool won = result_in(row) == Result::won;
                     ++game.played;
                     game.won += won ? 1 : 0;
                     game.seconds += row.number(2);
                     game.streak = won ? game.streak + 1 : 0;
                     game.best_streak = std::max(game.best_streak, game.streak);
                 });
    database.run(
        "SELECT game, name, total(value), max(value) FROM matches JOIN statistics ON match_id = id "
        "WHERE profile = ? GROUP BY game, name",
        {id}, [&](const Row& row) {
            career.games[row.text(0)].statistics[row.text(1)] = {row.number(2), row.number(3)};
        });
    database.run(
        "SELECT result, game, mode, map, online, ended_at, seconds, summary FROM matches "
        "WHERE profile = ? ORDER BY id DESC LIMIT ?",
        {id, history_length}, [&](const Row& row) {
            career.history.push_back({row.text(1),
                                      {row.text(2), row.text(3)},
                                      row.number(4) != 0,
                                      row.wide(5),
                                      row.number(6),
                                      result_in(row),
                                      row.text(7)});
        });
    return career;
}

}  // namespace recess::profile
