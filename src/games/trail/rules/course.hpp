#pragma once

// From what the user asked for to what a level is made of, and back to a file that can be shared.

#include <array>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "core/rules.hpp"
#include "games/trail/rules/generator.hpp"
#include "track/recording.hpp"
#include "track/shape.hpp"

namespace recess::trail {

inline constexpr OptionInfo track_option{
    "track", "NAME|FILE", "meadow", "A trail that comes with the game, a recorded walk or a shared level"};
inline constexpr OptionInfo length_option{
    "length", "20..500", "", "Metres that a longer walk is scaled down to (150 unless it was saved)"};
inline constexpr OptionInfo scale_option{"scale", "1..8", "4", "Cells to a metre of the walk"};
inline constexpr OptionInfo jitter_option{"jitter", "0..10", "5", "How far the seed moves each platform"};
inline constexpr OptionInfo enemy_rate_option{"enemy-rate", "0..10", "5",
                                              "Per cent of blocks with an enemy, where they are most"};
inline constexpr OptionInfo hole_rate_option{"hole-rate", "0..40", "25",
                                             "Per cent of cells that are holes, where they are most"};
inline constexpr OptionInfo enemies_from_option{"enemies-from", "light|proximity|pace|slope|even", "light",
                                                "What places enemies"};
inline constexpr OptionInfo holes_from_option{"holes-from", "light|proximity|pace|slope|even", "proximity",
                                              "What places holes"};
inline constexpr OptionInfo difficulty_option{"difficulty", "0..1", "0.5",
                                              "How many dangers a walk with no sensor readings has"};

/// Those that turn a track into a level.
inline constexpr std::array level_options{length_option,     scale_option,     jitter_option,
                                          enemy_rate_option, hole_rate_option, enemies_from_option,
                                          holes_from_option, difficulty_option};

/// All that decides a level.
struct Course {
    track::Path path;
    Recipe recipe;

    bool operator==(const Course&) const = default;
};

/// Easiest first.
std::vector<std::filesystem::path> shipped_trails();
/// A shipped trail's file is "RANK-NAME.json", so that the folder lists them easiest first.
std::string shipped_name(const std::filesystem::path& file);

// These throw an Error that names a bad option, or the file and the cause.

/// The file that `--track` names.
std::filesystem::path track_file(const MatchOptions& options);
track::ShapeOptions shape_options(const MatchOptions& options);
Recipe recipe_of(const MatchOptions& options);

/// If `file` is a shared level, the recipe in it; else nothing.
std::optional<Recipe> shared_recipe(const std::filesystem::path& file);

/// A shared level keeps its own seed and recipe, but for those that the options name.
MatchOptions with_shared_recipe(MatchOptions options, const std::filesystem::path& file);

Course read_course(const MatchOptions& options);
/// For a track that has been read already.
Course course_of(const track::Recording& recording, const MatchOptions& options);

/// A shared level: the path's own JSON with the recipe added, so it is a track file too.
std::string share_text(const Course& course);

inline constexpr std::string_view sharing_warning =
    "This file does not say where you walked, but someone who knows the place may recognise its shape.";

}  // namespace recess::trail
