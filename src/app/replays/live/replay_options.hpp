#pragma once

#include <filesystem>

#include <replay/types.hpp>

namespace recess::app {

/// What is kept of a match, and shown again.
struct ReplayOptions {
    bool library = true;         ///< Among the player's replays, unless the settings say not to.
    bool automatic = true;       ///< Slow motion fills the stoppages, unless the settings say not to.
    bool unfinished = true;      ///< It stays among them even if it is left before its end.
    std::filesystem::path file;  ///< `--record`; empty for none.
    replay::Tags tags;
};

}  // namespace recess::app
