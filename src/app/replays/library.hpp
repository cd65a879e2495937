#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include <replay/types.hpp>

namespace recess::app {

struct LibraryEntry {
    std::filesystem::path file;
    std::string name;  ///< What the player called it; empty if nothing.
    bool starred = false;
    std::uintmax_t bytes = 0;
    replay::Info info;
    std::string problem;  ///< Why it cannot be read; empty if it can.

    std::string_view tag(std::string_view key) const;
    /// Its name, or else what kind of match it is.
    std::string title() const;
    /// In the player's own time zone: "14 Mar 2026, 16:09". Empty if it has none.
    std::string local_date() const;
    /// Whether each word of `search` is in its title, game, date or tags, in either case.
    bool matches(std::string_view search) const;
};

/// The player's replays: a folder of files, and no index to go stale. A replay's name is its file's, and a
/// star moves it to a folder inside, so a recording is never rewritten. Changes throw an Error if they fail.
class Library {
public:
    static constexpr std::size_t longest_name =
        60;  ///< In bytes, of which a file's name may need three each.

    /// In the player's data folder.
    Library();
    explicit Library(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// The newest first.
    std::vector<LibraryEntry> entries() const;
    /// Where to record: a name that no file has, in a folder that exists.
    std::filesystem::path new_file(std::string_view game) const;

    /// An empty name gives back the automatic one.
    void rename(LibraryEntry& entry, std::string_view name) const;
    void set_starred(LibraryEntry& entry, bool starred) const;
    static void remove(const LibraryEntry& entry);

    /// Removes the oldest until all fit in `limit_bytes`. It spares `latest`, and whatever is starred, named,
    /// tagged to be kept or not understood.
    void trim(std::uintmax_t limit_bytes, const std::filesystem::path& latest) const;

    const std::filesystem::path& folder() const { return folder_; }

private:
    std::filesystem::path shelf(bool starred) const { return starred ? folder_ / "starred" : folder_; }
    void move(LibraryEntry& entry, const std::string& stem, bool starred) const;

    std::filesystem::path folder_;
};

}  // namespace recess::app
