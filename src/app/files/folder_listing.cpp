#include "app/files/folder_listing.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

#include <schema/text.hpp>

#include "core/text.hpp"

namespace recess::app {
namespace {

namespace fs = std::filesystem;

bool has_one_of(std::span<const std::string_view> endings, const std::string& name) {
    const std::string lower = lower_case(name);
    return endings.empty() ||
           std::ranges::any_of(endings, [&](std::string_view one) { return lower.ends_with(one); });
}

std::string from_environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

}  // namespace

FolderListing list_folder(const fs::path& folder, std::span<const std::string_view> endings) {
    FolderListing listing;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        const std::string name = entry->path().filename();
        std::error_code ignored;
        const bool is_folder = entry->is_directory(ignored);
        const bool wanted = is_folder || (entry->is_regular_file(ignored) && has_one_of(endings, name));
        if (!wanted || name.starts_with('.')) continue;
        if (listing.items.size() == FolderListing::most_items) {
            listing.problem =
                fmt::format("Only {} of this folder's files are shown", FolderListing::most_items);
            break;
        }
        listing.items.push_back({entry->path(), printable(decode_text(name)), is_folder,
                                 is_folder ? 0 : entry->file_size(ignored)});
    }
    if (error) listing.problem = fmt::format("This folder cannot be read: {}", error.message());
    std::ranges::sort(listing.items, {},
                      [](const FolderItem& item) { return std::pair(!item.folder, lower_case(item.name)); });
    return listing;
}

std::vector<FolderItem> usual_places() {
    std::vector<FolderItem> places;
    const auto offer = [&](const char* name, const fs::path& path) {
        if (std::error_code ignored; path.is_absolute() && fs::is_directory(path, ignored))
            places.push_back({path, name, true});
    };
    const fs::path home = from_environment("HOME");
    for (const char* name : {"Downloads", "Documents", "Desktop"}) offer(name, home / name);
    offer("Home", home);
    for (const fs::path mounts : {"/media", "/run/media"}) {
        if (const std::string user = from_environment("USER"); !user.empty()) offer("Drives", mounts / user);
    }
    if (places.empty()) offer("Computer", "/");
    return places;
}

fs::path typed_path(std::string_view text, const fs::path& folder) {
    constexpr std::string_view wrapping = " \t\r\n'\"";
    text.remove_prefix(std::min(text.find_first_not_of(wrapping), text.size()));
    text = text.substr(0, text.find_last_not_of(wrapping) + 1);
    const bool from_home = text == "~" || text.starts_with("~/");
    const fs::path path =
        (folder / (from_home ? from_environment("HOME").append(text.substr(1)) : std::string(text)))
            .lexically_normal();
    return path.has_filename() ? path : path.parent_path();
}

fs::path unused_file(const fs::path& folder, std::string_view name, std::string_view ending) {
    constexpr std::size_t longest_stem = 80;
    constexpr std::string_view forbidden = "/\\:*?\"<>|";
    std::string stem(schema::fit_text(printable(name), longest_stem));
    std::ranges::replace_if(
        stem, [&](char letter) { return forbidden.find(letter) != std::string_view::npos; }, '-');
    stem.erase(0, stem.find_first_not_of(". "));
    if (stem.empty()) stem = "Untitled";
    fs::path file = folder / fmt::format("{}{}", stem, ending);
    std::error_code ignored;
    for (int copy = 2; fs::exists(file, ignored); ++copy)
        file = folder / fmt::format("{} {}{}", stem, copy, ending);
    return file;
}

}  // namespace recess::app
