#include "app/trail/store/shelf.hpp"

#include <algorithm>
#include <functional>

#include "app/files/folder_listing.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
#include "core/text.hpp"

namespace recess::app {

void Shelf::reload() {
    std::vector<ShelvedTrail> found;
    for (const FolderItem& item : list_folder(folder_, {}).items) {
        if (!item.folder) found.push_back(load(item.path, false));
    }
    std::ranges::stable_sort(found, std::greater{}, &ShelvedTrail::changed);
    for (const std::filesystem::path& file : trail::shipped_trails()) found.push_back(load(file, true));
    trails_ = std::move(found);
}

ShelvedTrail Shelf::load(const std::filesystem::path& file, bool shipped) const {
    std::error_code error;
    ShelvedTrail one{file, std::filesystem::last_write_time(file, error), shipped,
                     printable(decode_text(file.stem().string()))};
    const auto known = std::ranges::find(trails_, file, &ShelvedTrail::file);
    if (known != trails_.end() && known->changed == one.changed) return *known;
    if (std::filesystem::file_size(file, error) > most_bytes && !error) {
        one.problem = "This file is too large to list. Open it with Bring a file";
        return one;
    }
    try {
        one.walk = std::make_shared<const Walk>(read_walk(file));
        if (!one.walk->recording.name.empty()) one.name = printable(one.walk->recording.name);
    } catch (const Error& failure) {
        one.problem = failure.what();
    }
    return one;
}

std::filesystem::path Shelf::add(const std::string& name, const std::string& text) {
    reload();
    for (const ShelvedTrail& one : trails_) {
        if (one.walk && one.name == name && read_file(one.file, most_bytes) == text) return one.file;
    }
    std::filesystem::path file = unused_file(folder_, name, ".json");
    write_file(file, text);
    reload();
    return file;
}

void Shelf::remove(const std::filesystem::path& file) {
    std::error_code error;
    std::filesystem::remove(file, error);
    if (error) throw Error("cannot delete {}: {}", file.string(), error.message());
    reload();
}

std::string Shelf::unused_name(std::string_view word) const {
    for (int number = 1;; ++number) {
        std::string name = fmt::format("{} {}", word, number);
        if (std::ranges::count(trails_, name, &ShelvedTrail::name) == 0) return name;
    }
}

}  // namespace recess::app
