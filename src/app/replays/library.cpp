#include "app/replays/library.hpp"

#include <fmt/chrono.h>

#include <algorithm>
#include <charconv>
#include <chrono>
#include <ctime>
#include <iomanip>
#include <sstream>
#include <system_error>

#include <replay/file_store.hpp>

#include "core/error.hpp"
#include "core/folders.hpp"
#include "core/text.hpp"
#include "match/recording.hpp"

namespace recess::app {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view replay_extension = ".replay";

/// What some system forbids in a file's name is written as in a URL, so that any name comes back as typed.
std::string escape_name(std::string_view name) {
    std::string stem;
    for (const char letter : name) {
        const bool forbidden = std::string_view(R"(%/\:*?"<>|)").find(letter) != std::string_view::npos ||
                               (letter == '.' && stem.empty());
        stem += forbidden ? fmt::format("%{:02X}", static_cast<int>(letter)) : std::string(1, letter);
    }
    return stem;
}

std::string unescape_name(std::string_view stem) {
    std::string name;
    for (; !stem.empty(); stem.remove_prefix(1)) {
        unsigned char code = 0;
        const char* digits = stem.data() + 1;
        const bool escaped = stem.size() >= 3 && stem[0] == '%' &&
                             std::from_chars(digits, digits + 2, code, 16).ptr == digits + 2;
        name += escaped ? static_cast<char>(code) : stem[0];
        if (escaped) stem.remove_prefix(2);
    }
    return name;
}

/// "hoops-20260314-150926".
std::string automatic_stem(std::string_view game) {
    return fmt::format("{}-{:%Y%m%d-%H%M%S}", escape_name(game), fmt::localtime(std::time(nullptr)));
}

bool is_automatic(std::string_view stem, std::string_view game) {
    return stem.starts_with(fmt::format("{}-2", game)) &&
           stem.find_first_not_of("0123456789-", game.size()) == std::string_view::npos;
}

fs::path file_named(const fs::path& folder, const std::string& stem) {
    return folder / (stem + std::string(replay_extension));
}

bool is_taken(const fs::path& file) {
    std::error_code unreadable;
    return fs::exists(file, unreadable);
}

/// `stem`, or it with a number after it.
fs::path unused_file(const fs::path& folder, const std::string& stem) {
    std::error_code failure;
    fs::create_directories(folder, failure);
    if (failure)
        throw Error("{}: cannot make the folder for replays: {}", folder.string(), failure.message());
    fs::path file = file_named(folder, stem);
    for (int copy = 2; is_taken(file); ++copy) file = file_named(folder, fmt::format("{}-{}", stem, copy));
    return file;
}

/// With only what the folder itself tells.
void add_files(const fs::path& folder, bool starred, std::vector<LibraryEntry>& entries) {
    std::error_code failure;
    for (fs::directory_iterator it(folder, failure), end; !failure && it != end; it.increment(failure)) {
        std::error_code not_a_file;
        const std::uintmax_t bytes = it->file_size(not_a_file);
        if (!not_a_file && it->path().extension() == replay_extension) {
            entries.push_back({.file = it->path(), .starred = starred, .bytes = bytes});
        }
    }
}

void read_entry(LibraryEntry& entry) {
    replay::Result<replay::Info> info = replay::FileStore(entry.file).info();
    if (info) {
        entry.info = std::move(*info);
    } else {
        entry.problem = printable(info.error().message);
    }
    const std::string stem = entry.file.stem().string();
    if (!is_automatic(stem, entry.info.game)) entry.name = printable(unescape_name(stem));
}

}  // namespace

std::string_view LibraryEntry::tag(std::string_view key) const {
    return match::tag_of(info, key);
}

std::string LibraryEntry::title() const {
    if (!name.empty()) return name;
    const bool clip = tag(match::tags::keep) == "clip";
    std::string billing;
    for (const std::string_view part : {tag(match::tags::mode), tag(match::tags::map)}) {
        if (!part.empty()) billing += fmt::format("{}{}", billing.empty() ? "" : " · ", part);
    }
    return printable(fmt::format("{}{}", clip ? "Clip: " : "", billing.empty() ? "A match" : billing));
}

std::string LibraryEntry::local_date() const {
    std::tm utc{};
    std::istringstream text{std::string(tag(match::tags::date))};
    if (!(text >> std::get_time(&utc, "%Y-%m-%dT%H:%M:%SZ"))) return {};
    const std::chrono::sys_days day = std::chrono::year(utc.tm_year + 1900) / (utc.tm_mon + 1) / utc.tm_mday;
    const std::chrono::seconds since_1970 =
        day.time_since_epoch() + std::chrono::hours(utc.tm_hour) + std::chrono::minutes(utc.tm_min);
    const std::tm local = fmt::localtime(static_cast<std::time_t>(since_1970.count()));
    return fmt::format("{} {:%b %Y, %H:%M}", local.tm_mday, local);
}

bool LibraryEntry::matches(std::string_view search) const {
    std::string all = title() + ' ' + info.game + ' ' + local_date();
    for (const auto& [key, value] : info.tags) all += ' ' + value;
    all = lower_case(all);
    std::istringstream words(lower_case(search));
    for (std::string word; words >> word;) {
        if (all.find(word) == std::string::npos) return false;
    }
    return true;
}

Library::Library() : folder_(user_data_folder() / "replays") {}

std::vector<LibraryEntry> Library::entries() const {
    std::vector<LibraryEntry> all;
    for (const bool starred : {false, true}) add_files(shelf(starred), starred, all);
    std::ranges::for_each(all, read_entry);
    std::ranges::sort(all, std::greater(), [](const LibraryEntry& entry) {
        return std::pair(entry.tag(match::tags::date), entry.file.stem());
    });
    return all;
}

fs::path Library::new_file(std::string_view game) const {
    return unused_file(folder_, automatic_stem(game));
}

void Library::rename(LibraryEntry& entry, std::string_view name) const {
    if (name == entry.name) return;
    const std::string stem = name.empty() ? automatic_stem(entry.info.game) : escape_name(name);
    if (!name.empty() && is_taken(file_named(shelf(entry.starred), stem))) {
        throw Error("Another replay is called \"{}\". Choose another name", name);
    }
    move(entry, stem, entry.starred);
    entry.name = name;
}

void Library::set_starred(LibraryEntry& entry, bool starred) const {
    if (starred != entry.starred) move(entry, entry.file.stem().string(), starred);
}

void Library::remove(const LibraryEntry& entry) {
    std::error_code failure;
    fs::remove(entry.file, failure);
    if (failure) throw Error("{}: cannot delete the replay: {}", entry.file.string(), failure.message());
}

void Library::trim(std::uintmax_t limit_bytes, const fs::path& latest) const {
    std::vector<LibraryEntry> all;
    for (const bool starred : {false, true}) add_files(shelf(starred), starred, all);
    std::uintmax_t bytes = 0;
    for (const LibraryEntry& entry : all) bytes += entry.bytes;
    if (bytes <= limit_bytes) return;
    for (all = entries(); bytes > limit_bytes && !all.empty(); all.pop_back()) {
        const LibraryEntry& oldest = all.back();
        const bool kept = oldest.starred || !oldest.name.empty() || !oldest.tag(match::tags::keep).empty();
        if (kept || !oldest.problem.empty() || oldest.file == latest) continue;
        remove(oldest);
        bytes -= oldest.bytes;
    }
}

void Library::move(LibraryEntry& entry, const std::string& stem, bool starred) const {
    const fs::path file = unused_file(shelf(starred), stem);
    std::error_code failure;
    fs::rename(entry.file, file, failure);
    if (failure) throw Error("{}: cannot move the replay: {}", entry.file.string(), failure.message());
    entry.file = file;
    entry.starred = starred;
}

}  // namespace recess::app
