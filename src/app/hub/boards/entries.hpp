#pragma once

// The player's runs on their way to the leaderboards, for any game's screens.

#include <filesystem>
#include <string>

#include "app/client/client.hpp"
#include "core/contest.hpp"
#include "ui/menu/menu.hpp"

namespace recess::hub_api {
struct RunNews;
}

namespace recess::app {

/// For a contest's setup. It is zeros outside of play, or if the key cannot be read, which the player is
/// told.
PlayerKey contestant_key(Client& client);

/// The name of the game's board with this title, or nothing.
std::string board_titled(const Rules& rules, std::string_view title);

/// Keeps a copy of a finished run until a hub has judged it. Outside of play it does nothing.
void enter_run(Client& client, const std::string& board, const std::filesystem::path& replay);
/// Each frame.
void send_waiting_runs(Client& client);
hub_api::RunNews news_of_run(Client& client, const std::string& board);

struct NewsLine {
    std::string words;  ///< Empty if there has been no run.
    ui::Colour colour = ui::theme::muted;
};
NewsLine news_line(const hub_api::RunNews& news, bool has_hub);

inline constexpr float leaderboard_tile_height = 70;
/// Opens the board, and says how the latest run has fared.
void leaderboard_tile(Client& client, ui::Menu& menu, const ui::Rect& rect, const std::string& board);

}  // namespace recess::app
