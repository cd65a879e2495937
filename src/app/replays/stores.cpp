#include "app/replays/stores.hpp"

#include <replay/file_store.hpp>
#include <replay/http_store.hpp>

#include "catalog/catalog.hpp"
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

void check_recordable(const std::filesystem::path& file) {
    if (const auto sink = replay::FileStore(file).create_bytes(); !sink) {
        throw Error("{}: {}. Choose another --record file", file.string(), sink.error().message);
    }
}

}  // namespace recess::app
