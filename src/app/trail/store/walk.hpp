#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "games/trail/rules/course.hpp"

namespace recess::app {

/// What a track file holds.
struct Walk {
    track::Recording recording;
    std::optional<trail::Recipe> shared;  ///< If it is one particular level.
};

/// Throws an Error that names the file and the cause.
Walk read_walk(const std::filesystem::path& file);

/// The walk as the gallery keeps it: a saved path as it is, and any other with nothing that says where it
/// was.
std::string kept_text(const Walk& walk, const std::string& name);

/// The path as it was saved, or else as `options` shape it.
track::Path path_of(const Walk& walk, const MatchOptions& options);

}  // namespace recess::app
