#pragma once

// What Trail's menus do. Each pushes a screen, or tells the player why it cannot.

#include <filesystem>

#include "app/files/file_picker.hpp"
#include "ui/menu/menu.hpp"

namespace recess::app {

void play_chosen_trail(Client& client);
/// Chooses a file of the gallery's folder, which may have only just arrived, and plays it.
void play_shelved_file(Client& client, const std::filesystem::path& file);

/// Of a trail that comes with the game.
void open_trail_board(Client& client, std::string_view title);

/// If `start` is empty, it starts where the last picker was left.
FileRequest request_for_walk(Client& client, std::filesystem::path start = {});
void pick_file_to_bring(Client& client);
void bring_file(Client& client, const std::filesystem::path& file);

/// The three ways to make a trail, side by side.
void making_tiles(Client& client, ui::Menu& menu, const ui::Rect& row);

}  // namespace recess::app
