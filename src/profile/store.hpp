#pragma once

// The profiles in a vault. Each change is one transaction, and throws an Error if it cannot be made.

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "profile/progress.hpp"
#include "profile/vault.hpp"

namespace recess::profile {

inline constexpr int most_profiles = 12;
inline constexpr int history_length = 200;

struct Profile {
    int id = 0;
    std::string name;
    int look = 0;
    int experience = 0;
    std::int64_t token = 0;  ///< Names its files outside the database. The first profile's is 0.
};

struct Tally {
    int total = 0;
    int record = 0;  ///< The most in one match.
};

struct GameCareer {
    int played = 0;
    int won = 0;
    int seconds = 0;
    int streak = 0;  ///< Wins in a row, up to the last match.
    int best_streak = 0;
    std::map<std::string, Tally> statistics;
};

struct Career {
    std::map<std::string, GameCareer> games;
    std::vector<Played> history;  ///< The latest, newest first and without their statistics.
};

/// In the order in which they were made.
std::vector<Profile> list(Vault& vault);
/// The one that was chosen last, which is made of `name` and `look` if there is none.
int last_chosen(Vault& vault, std::string_view name, int look);
int create(Vault& vault, std::string_view name, int look);
void choose(Vault& vault, int id);
void rename(Vault& vault, int id, std::string_view name);
void dress(Vault& vault, int id, int look);
void erase(Vault& vault, int id);
/// Adds a match and its experience.
void record(Vault& vault, int id, const Played& match);
Career career_of(Vault& vault, int id);

}  // namespace recess::profile
