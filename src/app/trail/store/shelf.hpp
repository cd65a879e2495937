#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "app/trail/store/walk.hpp"

namespace recess::app {

struct ShelvedTrail {
    std::filesystem::path file;
    std::filesystem::file_time_type changed;
    bool shipped = false;
    std::string name;
    std::shared_ptr<const Walk> walk;  ///< Null if the file cannot be read.
    std::string problem;               ///< Why not.

    /// It stays the same when the game or the player's folder is moved.
    std::string id() const { return (shipped ? file.stem() : file.filename()).string(); }
};

/// The trails that come with the game and the player's own, which are a folder of files with no index to go
/// stale. Changes throw an Error if they fail.
class Shelf {
public:
    /// A larger file is not read in the midst of a frame.
    static constexpr std::uintmax_t most_bytes = 8'000'000;

    explicit Shelf(std::filesystem::path own_folder) : folder_(std::move(own_folder)) { reload(); }

    /// Reads the files that have changed.
    void reload();
    /// The player's own, the newest first, and then the shipped ones. They last until the next change.
    std::span<const ShelvedTrail> trails() const { return trails_; }
    const std::filesystem::path& folder() const { return folder_; }

    /// Returns its file, which is one that is there already if that holds the very same.
    std::filesystem::path add(const std::string& name, const std::string& text);
    void remove(const std::filesystem::path& file);
    /// The first of "Walk 1", "Walk 2" and so on that no trail has.
    std::string unused_name(std::string_view word) const;

private:
    ShelvedTrail load(const std::filesystem::path& file, bool shipped) const;

    std::filesystem::path folder_;
    std::vector<ShelvedTrail> trails_;
};

}  // namespace recess::app
