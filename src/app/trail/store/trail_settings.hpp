#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include <schema/list.hpp>
#include <schema/text.hpp>

#include "core/rules.hpp"
#include "games/trail/rules/setup.hpp"

namespace recess::app {

/// What a danger follows, in the order of `--enemies-from`.
enum class Follows : std::uint8_t { light, proximity, pace, slope, even };

/// How walks become levels. Each is one of the game's match options.
struct LevelSettings {
    int length_m = static_cast<int>(track::default_length_m);
    bool classic = false;
    int scale = 4;
    int jitter = 5;
    int enemy_rate = 5;  ///< Per cent.
    int hole_rate = 25;
    Follows enemies_from = Follows::light;
    Follows holes_from = Follows::proximity;
    float difficulty = 0.5F;

    MatchOptions options() const;
    bool operator==(const LevelSettings&) const = default;
};

/// All that the Trail menu remembers.
struct TrailSettings {
    static constexpr int version = 1;
    static constexpr int last_level = 999;

    using TrailId = schema::Text<120>;
    struct Bookmark {
        TrailId trail;
        int level = 1;

        bool operator==(const Bookmark&) const = default;
    };

    LevelSettings levels;
    TrailId chosen;
    schema::List<Bookmark, 200> bookmarks;  ///< The one changed longest ago comes first, and goes first.

    /// Which of a trail's endless levels the player is on, from 1.
    int level_of(const TrailId& trail) const;
    void set_level(const TrailId& trail, int level);
    bool operator==(const TrailSettings&) const = default;
};

/// A bad value keeps its default, and is added to `problems`. Throws an Error if the file is unreadable, or
/// of a newer version.
TrailSettings read_trail_settings(const std::filesystem::path& file, std::vector<std::string>& problems);
void write_trail_settings(const std::filesystem::path& file, const TrailSettings& settings);

}  // namespace recess::app
