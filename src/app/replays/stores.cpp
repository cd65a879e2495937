#include "app/replays/stores.hpp"

#include <replay/export.hpp>
#include <replay/file_store.hpp>
#include <replay/http_store.hpp>

#include "catalog/catalog.hpp"
#include "match/recording.hpp"
#include "match/replay_errors.hpp"

namespace recess::app {

std::unique_ptr<replay::Store> store_at(const std::string& place) {
    const bool url = place.starts_with("http://") || place.starts_with("https://");
    if (url) return std::make_unique<replay::HttpStore>(place);
    return std::make_unique<replay::FileStore>(place);
}

const Rules& game_in(const replay::Store& store) {
    const replay::Info info = match::or_throw(store.info());
    try {
        return catalog::game(info.game);
    } catch (const Error& error) {
        throw Error("{}: {}", printable(store.name()), error.what());
    }
}

double save_clip(replay::Reader& reader, double from_s, double to_s, const std::filesystem::path& file) {
    replay::FileStore clip(file);
    match::or_throw(replay::cut(reader, from_s, to_s, clip, {{std::string(match::tags::keep), "clip"}}));
    return match::or_throw(clip.info()).duration();
}

void check_recordable(const std::filesystem::path& file, const std::filesystem::path& trace) {
    if (std::error_code not_files; std::filesystem::equivalent(file, trace, not_files)) {
        throw Error("{}: is both the --record and the --trace file. Give each its own", file.string());
    }
    if (const auto sink = replay::FileStore(file).create_bytes(); !sink) {
        throw Error("{}: {}. Choose another --record file", file.string(), sink.error().message);
    }
}

}  // namespace recess::app
