#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "app/client/client.hpp"
#include "app/replays/live/replay_options.hpp"
#include "ui/menu/form.hpp"

namespace recess::app {

class MatchScreen;

/// What a game whose levels are the player's own files has in place of the menus that are made from its
/// Presentation.
struct GameFront {
    /// Its rows of the Play panel. The first plays.
    void (*play_rows)(Client& client, ui::Menu& menu, ui::Form& form);
    /// Its rows of a host's form. Returns whether they changed `options`.
    bool (*host_rows)(Client& client, ui::Menu& menu, ui::Form& form, MatchOptions& options);
    /// For `recess play`.
    std::unique_ptr<MatchScreen> (*make_match)(Client& client, const MatchOptions& options,
                                               const ReplayOptions& replays);
};

/// Null for a game that has none.
const GameFront* front_of(const Rules& rules);

/// Something to do in a game besides a plain match. It has a tile under the Play button.
struct GameMode {
    std::string_view game;  ///< As in its GameInfo: "hoops".
    std::string_view title;
    ui::Icon icon;
    void (*open)(Client& client);  ///< Pushes its first screen.
};

std::vector<GameMode> modes_of(const Rules& rules);

/// Levels that the player has made, which a menu offers after the shipped values of an option.
struct OwnLevels {
    struct Level {
        std::string value;  ///< As the option takes it.
        std::string name;
    };

    std::string_view browse_label;
    std::vector<Level> (*list)(Client& client);
    /// Pushes a screen that shows them all, open at `value`.
    void (*browse)(Client& client, const std::string& value, std::function<void(std::string)> on_pick);
};

/// Null for an option that has none.
const OwnLevels* own_levels_of(const Rules& rules, std::string_view option);

/// Pushes the screen that reads a file that was dropped on a menu.
void open_dropped_file(Client& client, const std::filesystem::path& file);

}  // namespace recess::app
