#include "app/client/player_folders.hpp"

#include <fmt/core.h>

#include "app/client/client.hpp"
#include "app/client/live_match.hpp"
#include "core/folders.hpp"

namespace recess::app {

PlayerFolders::PlayerFolders(const Client& client) {
    if (client.purpose() == Purpose::play) {
        settings = user_settings_folder();
        data = user_data_folder();
        cache = user_cache_folder();
    } else {
        temporary_ = std::filesystem::temp_directory_path() /
                     fmt::format("recess-{:08x}{:08x}", fresh_seed(), fresh_seed());
        settings = data = cache = temporary_;
    }
}

PlayerFolders::~PlayerFolders() {
    if (std::error_code ignored; !temporary_.empty()) std::filesystem::remove_all(temporary_, ignored);
}

std::filesystem::path PlayerFolders::scratch_replay() const {
    std::error_code error;
    std::filesystem::create_directories(cache, error);
    return error ? "" : cache / fmt::format("run-{:08x}.replay", fresh_seed());
}

}  // namespace recess::app
