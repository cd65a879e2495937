#pragma once

#include <array>
#include <optional>
#include <vector>

#include "games/hoops/rules/club.hpp"

namespace recess::league {

inline constexpr int team_count = 8;
inline constexpr int squad_size = 3;

/// A stock character under another name and haircut. The numbers are places in the lists of core/looks.hpp.
struct Athlete {
    schema::Text<32> name;
    int face = 0;
    int hair = 0;
};

struct Team {
    hoops::Club club;
    schema::Text<24> way;      ///< Its style, in a few words.
    schema::Text<120> report;  ///< What a scout would tell its rivals.
    schema::Text<24> court;    ///< Where it plays at home, as `--map` takes it.
    schema::List<Athlete, squad_size> players;
};

using SquadLooks = std::array<int, squad_size>;

/// A person takes the first player's place. A team-mate who would be their twin takes that player's look.
SquadLooks looks_of(const Team& team, std::optional<int> persons_look = {});

using Teams = std::vector<Team>;

/// Reads data/hoops/clubs.toml. Throws an Error that names the line and the cause.
Teams stock_teams();

}  // namespace recess::league
