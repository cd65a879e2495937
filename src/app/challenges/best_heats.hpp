#pragma once

#include <filesystem>
#include <map>
#include <optional>

#include "app/client/client.hpp"
#include "games/hoops/rules/challenges/official.hpp"

namespace recess::app {

/// The current profile's best run of each heat, for `Client::kept`. A record is nothing but its replay, so it
/// cannot disagree with its proof, and a damaged file costs one.
class BestHeats {
public:
    explicit BestHeats(Client& client) : client_(client) {}

    /// It may not exist.
    std::filesystem::path file(const hoops::Heat& heat) const;
    /// Nothing too if the file is no whole run of that heat. It is cheap enough to ask in every frame.
    std::optional<int> score(const hoops::Heat& heat);

    /// Keeps a copy of `recording` if it scores more than the best. Throws an Error if it cannot be kept. A
    /// record that cannot be read is set aside, as NAME.unread.
    void offer(const hoops::Heat& heat, const std::filesystem::path& recording);

private:
    Client& client_;
    std::map<std::filesystem::path, std::optional<int>> known_;
};

const Rules& challenge_rules();

/// Pushes the theatre, or tells the player why it cannot.
void watch_heat(Client& client, const hoops::Heat& heat, const std::filesystem::path& recording);

}  // namespace recess::app
