#pragma once

#include <filesystem>
#include <optional>

#include <replay/memory_store.hpp>

#include "app/client/client.hpp"
#include "app/client/match_source.hpp"
#include "app/replays/live/replay_options.hpp"
#include "match/recording.hpp"

namespace recess::app {

/// Records a match that is being played: to memory for instant replay, to the library, and to `--record`.
class MatchRecorder {
public:
    MatchRecorder(Client& client, const MatchSource& source, ReplayOptions options);
    ~MatchRecorder();
    MatchRecorder(const MatchRecorder&) = delete;
    MatchRecorder& operator=(const MatchRecorder&) = delete;

    /// The files are made at the first, and finished after the one that ends the match.
    void add(const match::Tick& tick);

    /// The last few seconds. Null until the first tick.
    const replay::Store* recent() const { return recording_ ? &recent_ : nullptr; }
    /// Where the whole match is. Empty until it is over, and if it went to no file.
    std::filesystem::path finished_file() const;

private:
    void start();
    void note_speed();
    void finish();
    void report();

    Client& client_;
    const MatchSource& source_;
    ReplayOptions options_;
    replay::MemoryStore recent_;
    std::filesystem::path library_file_;  ///< Empty if there is none.
    std::optional<match::Recording> recording_;
    bool finished_ = false;
    int seconds_ = 0;  ///< Since the match began.
    bool speed_noted_ = false;
};

}  // namespace recess::app
