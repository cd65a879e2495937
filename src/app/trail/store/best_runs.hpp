#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <utility>

#include "games/trail/rules/setup.hpp"

namespace recess::app {

struct BestRun {
    int ticks = 0;
    trail::Medal medal = trail::Medal::none;

    bool operator==(const BestRun&) const = default;
};

/// Names a level under one mode, whatever its trail is called and wherever it came from.
std::string run_key(const trail::Setup& setup);

/// The player's best time on each level, and the replay of it. Each level has files of its own, so two
/// windows cannot undo each other's records, and a damaged file costs one.
class BestRuns {
public:
    static constexpr int version = 1;

    explicit BestRuns(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// Nothing too if its file cannot be read. It is cheap enough to ask in every frame.
    std::optional<BestRun> best(const std::string& key);
    /// The replay of the best run. It may not exist.
    std::filesystem::path ghost_file(const std::string& key) const { return folder_ / (key + ".replay"); }

    /// Keeps a run and a copy of `replay`, which may be empty, if it is the quickest, and returns whether it
    /// was. Throws an Error if it cannot be kept. A record that cannot be read is set aside, as KEY.unread.
    bool offer(const std::string& key, const BestRun& run, const std::filesystem::path& replay);

private:
    std::filesystem::path record_file(const std::string& key) const { return folder_ / (key + ".toml"); }

    std::filesystem::path folder_;
    std::map<std::string, std::optional<BestRun>> known_;
};

}  // namespace recess::app
