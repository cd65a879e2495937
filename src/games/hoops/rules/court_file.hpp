#pragma once

// A court as the one text file that holds it.

#include <array>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "games/hoops/rules/court.hpp"

namespace recess {
class TomlFile;
}

namespace recess::hoops {

inline constexpr int court_version = 1;

/// The props that are made by code. Any other name is an OBJ file's.
inline constexpr auto stock_props = std::to_array<std::string_view>(
    {"tree", "blossom", "poplar", "bush", "bench", "sofa", "lamp", "cone", "boom-box", "bin", "cart", "cat",
     "water-tank", "dish", "rover", "rocket"});

/// Those that come with the game, the usual one first.
std::vector<std::filesystem::path> shipped_courts();
/// Where the player's own are kept.
std::filesystem::path own_courts_folder();
/// A shipped court, a file, or one of the player's own by its file's stem. Throws an Error if `name` is none.
std::filesystem::path find_court(const std::string& name);

/// Each number is in range, but the court may have a fault. These throw an Error that gives the line.
Court read_court(const TomlFile& file);
Court read_court(const std::filesystem::path& path);

/// What `read_court` turns back into the very same court.
std::string court_text(const Court& court);

bool same_court(const Court& a, const Court& b);

}  // namespace recess::hoops
