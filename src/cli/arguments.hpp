#pragma once

// What every program's command line is made of. CLI11 is slow to compile, so only the files
// that read a command line include this.

#include <CLI/App.hpp>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "core/rules.hpp"

namespace recess::cli {

/// Adds `name VALUE`. Values are read by our own functions, whose errors say more than the library's.
CLI::Option* add_value(CLI::App& command, const std::string& name, std::string_view value,
                       std::string_view help, const std::function<void(const std::string&)>& read);
CLI::Option* add_text(CLI::App& command, const std::string& name, std::string_view value,
                      std::string_view help, std::string& text);

CLI::Option* add_game(CLI::App& command, std::string& game);
/// Those that `command` does not have yet, under the heading `group`.
void add_game_options(CLI::App& command, MatchOptions& match, std::span<const OptionInfo> options,
                      std::string_view group);
/// `--seed`, `--skill` and every game's own.
void add_match_options(CLI::App& command, MatchOptions& match, std::string_view default_seed);

/// The rules of `game`. Throws an Error if `match` has an option of another game.
const Rules& game_taking(const std::string& game, const MatchOptions& match);

/// Reads the command line and runs its callbacks. Returns the exit status if the program has no more to do:
/// 0 after help or the version, and 2 after wrong usage.
std::optional<int> parse(CLI::App& program, int argc, const char* const* argv);

}  // namespace recess::cli
