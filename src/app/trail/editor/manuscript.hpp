#pragma once

#include <filesystem>

#include "app/trail/store/shelf.hpp"

namespace recess::app {

/// What the editor opens.
struct Manuscript {
    track::Path path;
    /// Where it is saved. If empty, it becomes a new trail in the gallery: a recording, a shared level and a
    /// shipped trail are never written over.
    std::filesystem::path file;
};

Manuscript new_manuscript(const Shelf& shelf);
/// Of a trail that can be read. A recording is shaped by `options`.
Manuscript manuscript_of(const ShelvedTrail& one, const MatchOptions& options);
/// A file that does not exist is a new trail, to be saved there. Throws an Error if it cannot be read.
Manuscript read_manuscript(const std::filesystem::path& file);

}  // namespace recess::app
