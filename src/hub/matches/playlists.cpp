#include "hub/matches/playlists.hpp"

#include <algorithm>
#include <memory>

#include "core/folders.hpp"
#include "core/toml.hpp"
#include "hub_api/bookings.hpp"

namespace recess::hub {
namespace {

struct PlaylistEntry {
    schema::Text<32> name;
    schema::Text<16> game;
    schema::Text<32> mode;
    schema::List<schema::Text<64>, 16> options;
    schema::Text<32> map_option;
    schema::List<schema::Text<32>, hub_api::most_playlist_maps> maps;
};

struct PlaylistFile {
    schema::List<PlaylistEntry, hub_api::most_playlists> playlists;
};

void describe(schema::Table<PlaylistEntry>& t) {
    t.add("name", &PlaylistEntry::name);
    t.add("game", &PlaylistEntry::game);
    t.add("mode", &PlaylistEntry::mode);
    t.add("options", &PlaylistEntry::options);
    t.add("map_option", &PlaylistEntry::map_option);
    t.add("maps", &PlaylistEntry::maps);
}

void describe(schema::Table<PlaylistFile>& t) {
    t.add("playlists", &PlaylistFile::playlists);
}

/// Makes the match on one map, as a server will, and notes what it turns out to be.
void try_out(Playlist& playlist, std::string_view map) {
    hub_api::Booking booking{.game = playlist.game, .options = playlist.options};
    if (!map.empty()) booking.options.push_back(fmt::format("{}={}", playlist.map_option, map));
    const auto [rules, options] = booking.fixture();
    const Value setup = rules->make_setup(options);
    if (!playlist.maps.empty() && rules->teams(setup) != playlist.seat_teams)
        throw Error("its maps have different teams");
    playlist.title = rules->info().title;
    playlist.version = rules->info().version;
    playlist.seat_teams = rules->teams(setup);
    if (!map.empty()) playlist.maps.push_back({std::string(map), rules->billing(setup).map});
}

Playlist playlist_of(const PlaylistEntry& entry) {
    if (entry.name.empty() || entry.mode.empty()) throw Error("a playlist needs a name, a game and a mode");
    Playlist playlist;
    playlist.name = entry.name.view();
    playlist.game = entry.game.view();
    playlist.mode = entry.mode.view();
    playlist.map_option = entry.map_option.view();
    for (const auto& option : entry.options) playlist.options.emplace_back(option.view());
    for (const auto& map : entry.maps) try_out(playlist, map.view());
    if (entry.maps.empty()) try_out(playlist, "");

    playlist.teams = std::ranges::max(playlist.seat_teams) + 1;
    playlist.team_size = static_cast<int>(playlist.seat_teams.size()) / playlist.teams;
    for (int team = 0; team < std::max(playlist.teams, 2); ++team) {
        if (std::ranges::count(playlist.seat_teams, team) != playlist.team_size)
            throw Error("its match needs two or more teams of one size");
    }
    return playlist;
}

}  // namespace

Format Playlist::format(bool ranked) const {
    return {teams, team_size, !ranked, std::max(static_cast<int>(maps.size()), 1)};
}

std::uint32_t Playlist::map_bits(std::span<const std::string> names) const {
    std::uint32_t bits = 0;
    for (const std::string& wanted : names) {
        const auto map = std::ranges::find(maps, wanted, &hub_api::MapChoice::name);
        if (map == maps.end())
            throw hub_api::Refusal(hub_api::Status::unprocessable, "{} has no map called '{}'", name, wanted);
        bits |= 1U << (map - maps.begin());
    }
    return bits;
}

std::vector<std::string> Playlist::map_names(std::uint32_t bits) const {
    std::vector<std::string> names;
    for (std::size_t map = 0; map < maps.size(); ++map) {
        if ((bits >> map & 1) != 0) names.push_back(maps[map].name);
    }
    return names;
}

Playlists::Playlists(const std::filesystem::path& file) {
    const TomlFile toml(file.empty() ? data_folder() / "hub/playlists.toml" : file, 1);
    const auto read = std::make_unique<PlaylistFile>();
    toml.read_strictly(schema::of<PlaylistFile>(), read.get(), TomlFile::Keys::any_optional);
    if (read->playlists.empty()) throw Error("{}: it has no [[playlists]]", file.string());
    for (const PlaylistEntry& entry : read->playlists) {
        try {
            if (find(entry.name.view()) != nullptr)
                throw Error("another playlist is called {}", entry.name.view());
            all_.push_back(playlist_of(entry));
        } catch (const Error& error) {
            throw Error("{}: {}", toml.locate(fmt::format("playlists[{}]", all_.size())), error.what());
        }
    }
}

const Playlist* Playlists::find(std::string_view name) const {
    const auto found = std::ranges::find(all_, name, &Playlist::name);
    return found != all_.end() ? &*found : nullptr;
}

const Playlist& Playlists::named(std::string_view name) const {
    if (const Playlist* playlist = find(name)) return *playlist;
    throw hub_api::Refusal(hub_api::Status::not_found,
                           "there is no playlist called '{}'; /v1/playlists lists them", name);
}

}  // namespace recess::hub
