#include <array>

#include "profile/vault.hpp"

namespace recess::profile {

Migrations migrations() {
    static constexpr std::array steps{R"(
        CREATE TABLE profiles (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            name TEXT NOT NULL,
            look INTEGER NOT NULL,
            token INTEGER NOT NULL,
            experience INTEGER NOT NULL DEFAULT 0,
            last_chosen INTEGER NOT NULL DEFAULT 0);
        CREATE TABLE matches (
            id INTEGER PRIMARY KEY,
            profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
            game TEXT NOT NULL,
            mode TEXT NOT NULL,
            map TEXT NOT NULL,
            online INTEGER NOT NULL,
            ended_at INTEGER NOT NULL,
            seconds INTEGER NOT NULL,
            result INTEGER NOT NULL,
            summary TEXT NOT NULL);
        CREATE INDEX matches_by_profile ON matches (profile);
        CREATE TABLE statistics (
            match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
            name TEXT NOT NULL,
            value INTEGER NOT NULL,
            PRIMARY KEY (match_id, name)) WITHOUT ROWID;
    )",
                                      R"(
        CREATE TABLE franchises (
            profile INTEGER PRIMARY KEY REFERENCES profiles ON DELETE CASCADE,
            seed INTEGER NOT NULL,
            team INTEGER NOT NULL,
            skill INTEGER NOT NULL,
            minutes INTEGER NOT NULL,
            seasons INTEGER NOT NULL);
        CREATE TABLE clubs (
            profile INTEGER PRIMARY KEY REFERENCES franchises ON DELETE CASCADE,
            town TEXT NOT NULL,
            name TEXT NOT NULL,
            cloth INTEGER NOT NULL,
            second INTEGER NOT NULL,
            trim INTEGER NOT NULL,
            pattern INTEGER NOT NULL,
            picture BLOB);
        CREATE TABLE crest_layers (
            profile INTEGER NOT NULL REFERENCES clubs ON DELETE CASCADE,
            layer INTEGER NOT NULL,
            shape INTEGER NOT NULL,
            colour INTEGER NOT NULL,
            size INTEGER NOT NULL,
            x INTEGER NOT NULL,
            y INTEGER NOT NULL,
            turn_deg INTEGER NOT NULL,
            PRIMARY KEY (profile, layer)) WITHOUT ROWID;
        CREATE TABLE fixtures (
            id INTEGER PRIMARY KEY,
            profile INTEGER NOT NULL REFERENCES franchises ON DELETE CASCADE,
            season INTEGER NOT NULL,
            round INTEGER NOT NULL,
            home INTEGER NOT NULL,
            away INTEGER NOT NULL,
            home_score INTEGER NOT NULL,
            away_score INTEGER NOT NULL,
            UNIQUE (profile, season, round, home));
        CREATE TABLE box_scores (
            fixture INTEGER NOT NULL REFERENCES fixtures ON DELETE CASCADE,
            seat INTEGER NOT NULL,
            points INTEGER NOT NULL,
            shots INTEGER NOT NULL,
            made INTEGER NOT NULL,
            threes INTEGER NOT NULL,
            dunks INTEGER NOT NULL,
            assists INTEGER NOT NULL,
            steals INTEGER NOT NULL,
            blocks INTEGER NOT NULL,
            rebounds INTEGER NOT NULL,
            knockdowns INTEGER NOT NULL,
            PRIMARY KEY (fixture, seat)) WITHOUT ROWID;
    )"};
    return steps;
}

}  // namespace recess::profile
