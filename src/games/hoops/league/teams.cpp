#include "games/hoops/league/teams.hpp"

#include <algorithm>
#include <memory>

#include "core/error.hpp"
#include "core/folders.hpp"
#include "core/looks.hpp"
#include "core/toml.hpp"

namespace recess::league {

struct TeamsFile {
    schema::List<Team, team_count> teams;
};

static void describe(schema::Table<Athlete>& t) {
    t.add("name", &Athlete::name);
    t.add("face", &Athlete::face, {.min = 0, .max = looks::faces.size() - 1});
    t.add("hair", &Athlete::hair, {.min = 0, .max = looks::hairs.size() - 1});
}

static void describe(schema::Table<Team>& t) {
    t.add("club", &Team::club);
    t.add("way", &Team::way);
    t.add("report", &Team::report);
    t.add("court", &Team::court);
    t.add("players", &Team::players);
}

static void describe(schema::Table<TeamsFile>& t) {
    t.add("teams", &TeamsFile::teams);
}

SquadLooks looks_of(const Team& team, std::optional<int> persons_look) {
    SquadLooks all{};
    std::ranges::transform(team.players, all.begin(), [](const Athlete& athlete) {
        const int celebration = (athlete.face + athlete.hair) % static_cast<int>(looks::celebrations.size());
        return looks::with(looks::with(athlete.face, looks::Part::hair, athlete.hair),
                           looks::Part::celebration, celebration);
    });
    if (!persons_look) return all;
    const int captain = all[0];
    std::ranges::replace_if(
        all, [&](int look) { return looks::same_face(look, *persons_look); }, captain);
    all[0] = *persons_look;
    return all;
}

Teams stock_teams() {
    constexpr int version = 1;
    const TomlFile file(data_folder() / "hoops/clubs.toml", version);
    const auto read = std::make_unique<TeamsFile>();
    file.read_strictly(schema::of<TeamsFile>(), read.get(), TomlFile::Keys::any_optional);
    const auto has_squad = [](const Team& team) { return team.players.full(); };
    if (!read->teams.full() || !std::ranges::all_of(read->teams, has_squad))
        throw Error("{}: a league needs {} teams of {} players", file.locate("teams"), team_count,
                    squad_size);
    return {read->teams.begin(), read->teams.end()};
}

}  // namespace recess::league
