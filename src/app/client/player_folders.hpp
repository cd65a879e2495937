#pragma once

#include <filesystem>

namespace recess::app {

class Client;

/// Where a client keeps files, for `Client::kept`. Only a client that is for playing has the player's own;
/// any other starts afresh in a folder that goes with it.
class PlayerFolders {
public:
    explicit PlayerFolders(const Client& client);
    ~PlayerFolders();
    PlayerFolders(const PlayerFolders&) = delete;
    PlayerFolders& operator=(const PlayerFolders&) = delete;

    /// A new name in the cache, for the recording of a run that may not be kept. Empty if there is no cache.
    std::filesystem::path scratch_replay() const;

    std::filesystem::path settings;
    std::filesystem::path data;
    std::filesystem::path cache;

private:
    std::filesystem::path temporary_;
};

}  // namespace recess::app
