#pragma once

#include <filesystem>
#include <span>

#include "hub/matches/matching.hpp"
#include "hub_api/matches.hpp"

namespace recess::hub {

/// One entry of data/hub/playlists.toml, with what the game's rules say of it.
struct Playlist : hub_api::Playlist {
    std::vector<std::string> options;
    std::string map_option;
    std::vector<int> seat_teams;

    Format format(bool ranked) const;
    /// As `Party::maps` has them. Throws a Refusal if it lacks one.
    std::uint32_t map_bits(std::span<const std::string> names) const;
    std::vector<std::string> map_names(std::uint32_t bits) const;
};

class Playlists {
public:
    /// The shipped ones if `file` is empty. Throws an Error that names the file, the line and the cause.
    explicit Playlists(const std::filesystem::path& file);

    std::span<const Playlist> all() const { return all_; }
    /// Null if there is none.
    const Playlist* find(std::string_view name) const;
    /// Throws a Refusal if there is none.
    const Playlist& named(std::string_view name) const;

private:
    std::vector<Playlist> all_;
};

}  // namespace recess::hub
