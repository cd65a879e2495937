#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "app/client/player_folders.hpp"
#include "app/trail/store/best_runs.hpp"
#include "app/trail/store/shelf.hpp"
#include "app/trail/store/trail_settings.hpp"

namespace recess::app {

class Client;

/// The level that a trail makes under the player's settings.
struct TrailLevel {
    MatchOptions options;  ///< From which `make_setup` makes the same.
    trail::Course course;
    std::string key;  ///< For BestRuns.
    int platforms = 0;
    trail::MedalTimes medals;
    std::string problem;  ///< Why there is no level; empty if there is.
};

/// All of Trail that outlasts a screen, for `Client::kept`. Only a client that is for playing has the
/// player's own; any other starts afresh in a folder that goes with it.
class Trails {
private:
    Client& client_;
    const PlayerFolders& folders_;

public:
    explicit Trails(Client& client);

    /// Writes `settings`, if they have changed, and tells the player if it cannot.
    void save_settings();

    /// The trail that Play means, as a place on the shelf.
    std::size_t chosen_place() const;
    const ShelvedTrail& chosen() const { return shelf.trails()[chosen_place()]; }
    void choose(const std::filesystem::path& file);

    int level_number(const ShelvedTrail& one) const { return settings.level_of(std::string_view(one.id())); }
    void set_level_number(const ShelvedTrail& one, int number) {
        settings.set_level(std::string_view(one.id()), number);
    }
    /// Made when first asked for, and again when anything that decides it has changed.
    const TrailLevel& level_of(const ShelvedTrail& one);

    TrailSettings settings;
    Shelf shelf;
    BestRuns best_runs;

private:
    struct Made {
        std::shared_ptr<const Walk> walk;
        TrailLevel level;
    };

    MatchOptions options_for(const ShelvedTrail& one) const;

    std::optional<TrailSettings> saved_;  ///< Nothing if the file must be left alone.
    std::map<std::filesystem::path, Made> made_;
};

const Rules& trail_rules();

}  // namespace recess::app
