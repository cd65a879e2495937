#include "capture/inbox.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "core/files.hpp"
#include "core/text.hpp"
#include "track/keeping.hpp"
#include "track/recording.hpp"
#include "track/shape.hpp"

namespace recess::capture {
namespace {

std::string shown_name(std::string_view given) {
    std::string name(trimmed(printable(given)));
    if (name.size() > most_name_bytes) {
        std::size_t end = most_name_bytes;
        while ((static_cast<unsigned char>(name[end]) & 0xC0U) == 0x80U) --end;
        name.resize(end);
    }
    return name.empty() ? "A walk" : name;
}

/// Letters of any script stay. Whatever means something to a file system or a shell becomes a dash.
std::string file_stem(std::string_view name) {
    std::string stem;
    for (const char letter : name) {
        const auto byte = static_cast<unsigned char>(letter);
        if (byte >= 0x80 || std::isalnum(byte) != 0) {
            stem += letter;
        } else if (letter != '\'' && !stem.empty() && !stem.ends_with('-')) {
            stem += '-';
        }
    }
    if (stem.ends_with('-')) stem.pop_back();
    return stem.empty() ? "walk" : stem;
}

/// The page's own walks stay whole. Any other file loses what says where it was.
std::string text_to_keep(const std::string& bytes, const track::Recording& recording,
                         const std::string& name) {
    if (bytes.starts_with('{') && !recording.start && recording.name == name) return bytes;
    if (!recording.shaped) return track::to_json(recording, name);
    return track::to_json(track::Path{name, track::shape(recording).points});
}

}  // namespace

std::string Inbox::receive(const std::string& bytes, std::string_view file_name) {
    const std::scoped_lock lock(receiving_);
    const net::Digest sum = net::digest({net::bytes_of(bytes)});
    if (const auto known = names_.find(sum); known != names_.end()) return known->second;
    if (names_.size() >= most_walks_)
        throw NoRoom("the gallery is full, with {} walks: open it again to make a new one", most_walks_);

    const track::Recording recording =
        track::parse_recording(bytes, file_name.empty() ? "the walk" : shown_name(file_name));
    // Not the file's name, which often says where the walk was.
    std::string name = shown_name(recording.name);
    const std::string text = text_to_keep(bytes, recording, name);
    Arrival arrival{unused_file(name), track::shape(track::parse_recording(text, name)),
                    recording.samples.size(), recording.length_m};
    try {
        write_file(arrival.file, text);
    } catch (const Error& error) {
        throw NoRoom("the game could not save it: {}", error.what());
    }
    names_.emplace(sum, name);
    const std::scoped_lock handing(handing_over_);
    fresh_.push_back(std::move(arrival));
    return name;
}

std::vector<Arrival> Inbox::take() {
    const std::scoped_lock lock(handing_over_);
    return std::exchange(fresh_, {});
}

std::filesystem::path Inbox::unused_file(std::string_view name) const {
    const std::string stem = file_stem(name);
    std::filesystem::path file = folder_ / (stem + ".json");
    std::error_code unreadable;
    for (int count = 2; exists(file, unreadable); ++count)
        file = folder_ / fmt::format("{}-{}.json", stem, count);
    return file;
}

}  // namespace recess::capture
