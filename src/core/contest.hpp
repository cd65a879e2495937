#pragma once

// What a game tells the hub so as to have leaderboards: `static std::vector<Contest> Game::contests()`.

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/value.hpp"

namespace recess {

/// The public key of whoever plays a contest. Its setup holds it, so that a replay says whose it is.
using PlayerKey = std::array<std::uint8_t, 32>;

enum class Measure : std::uint8_t {
    points,   ///< The most wins.
    time_ms,  ///< The least wins.
};

/// Something that one player does in seat 0, under a setup that is the same for all and that always ends.
struct Contest {
    std::string name;   ///< As typed: "meadow".
    std::string title;  ///< As shown: "Cloud Meadow".
    std::string terms;  ///< What counts: "level 1 with the usual settings".
    Measure measure = Measure::points;
    bool daily = false;  ///< Each day has a setup of its own.

    /// `day` counts from 1970, in UTC.
    std::function<Value(const PlayerKey& key, std::int64_t day)> official_setup;
    PlayerKey (*key_in)(const Value& setup) = nullptr;
    /// Of a finished run, or nothing if it earned none. It is above 0.
    std::optional<int> (*score)(const Value& state) = nullptr;
    /// A small number for each kind of event that makes a run what it is, and nothing for the others. Runs
    /// with the same deeds in the same rhythm are copies, however else their inputs differ.
    std::optional<int> (*deed)(const void* event) = nullptr;
};

}  // namespace recess
