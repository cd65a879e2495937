#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace recess::app {

struct FolderItem {
    std::filesystem::path path;
    std::string name;  ///< Safe to draw.
    bool folder = false;
    std::uintmax_t bytes = 0;
};

struct FolderListing {
    static constexpr std::size_t most_items = 20'000;

    std::vector<FolderItem> items;  ///< Folders and then files, each by name.
    std::string problem;            ///< Why some or all are missing; empty if none is.
};

/// Leaves out what is hidden, and files that have none of `endings` (".gpx"), unless there are no endings.
FolderListing list_folder(const std::filesystem::path& folder, std::span<const std::string_view> endings);

/// Those of the user's home, downloads, documents, desktop and plugged-in drives that exist. There is always
/// at least one.
std::vector<FolderItem> usual_places();

/// As a person types or pastes it: from `~`, in quotes, or relative to `folder`.
std::filesystem::path typed_path(std::string_view text, const std::filesystem::path& folder);

/// A file in `folder` that does not exist yet, called as near to `name` as any file system allows.
std::filesystem::path unused_file(const std::filesystem::path& folder, std::string_view name,
                                  std::string_view ending);

}  // namespace recess::app
