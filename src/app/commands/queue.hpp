#pragma once

#include <string>

namespace recess::app {

struct QueueOptions {
    std::string game;
    std::string hub;
    std::string mode;  ///< If empty, the game's first.
    std::string region;
    std::string maps;  ///< With commas between them.
    std::string name;
    bool ranked = false;
    bool json = false;
};

/// A bot goes through Quick Play once, and prints how it went. Throws an Error if it fails.
void queue_as_bot(const QueueOptions& options);

}  // namespace recess::app
