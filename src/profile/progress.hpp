#pragma once

// What a match is to a career, what it earns, and what that unlocks.

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "core/looks.hpp"
#include "core/rules.hpp"

namespace recess::profile {

/// Stored by number.
enum class Result : std::uint8_t { lost, drawn, won };

/// A finished match, from one seat.
struct Played {
    std::string game;
    Billing billing;
    bool online = false;
    std::int64_t ended_at = 0;  ///< Unix time.
    int seconds = 0;
    Result result = Result::lost;
    std::string summary;  ///< "21 – 18", with the player's side first; or a race's time.
    std::vector<std::pair<std::string, int>> statistics;
};

/// Leaves `billing`, `online` and `ended_at` to the caller.
Played played_from(const GameInfo& game, const Outcome& outcome, int seat, int team, int ticks);

int experience_for(const Played& match);

struct Level {
    int number = 1;
    int gained = 0;  ///< Since it was reached.
    int needed = 0;  ///< From it to the next.
};
Level level_at(int experience);

struct Unlock {
    looks::Part part{};
    int choice = 0;
};
/// One for each level, from level 2.
std::span<const Unlock> unlocks();
/// 1 for what everybody has.
int level_needed(looks::Part part, int choice);

}  // namespace recess::profile
