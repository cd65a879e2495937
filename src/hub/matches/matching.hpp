#pragma once

// Who plays with whom: plain functions of those who wait.

#include <cstddef>
#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

namespace recess::hub {

inline constexpr double bots_fill_after_s = 20;
/// Until then a party waits for others who like one of its maps.
inline constexpr double any_map_after_s = 10;

/// One player, or friends who play together.
struct Party {
    std::vector<double> skills;  ///< Each member's mu.
    double waited_s = 0;
    std::string region;      ///< Empty for any.
    std::uint32_t maps = 0;  ///< A bit for each that they like; 0 if they do not mind.
};

struct Format {
    int teams = 2;
    int team_size = 1;
    /// Bots may fill it, and a party that is too big for a team is spread over several.
    bool casual = false;
    int maps = 1;
};

struct Placing {
    std::size_t party = 0;
    std::size_t member = 0;
};

struct Lineup {
    std::vector<std::vector<Placing>> teams;
    std::string region;
    std::uint32_t maps = 0;  ///< A bit for each of those that most players like.
};

/// How far apart in mean skill the parties of a match may be, once the first of them has waited this long.
double accepted_gap(double waited_s);

/// The matches that can begin now, with those who have waited longest served first. Each takes one of
/// `rooms`, which counts the free ones by region.
std::vector<Lineup> make_lineups(const Format& format, std::span<const Party> parties,
                                 std::map<std::string, int> rooms);

}  // namespace recess::hub
