#pragma once

#include <replay/player.hpp>

#include "core/rules.hpp"

namespace recess::match {

/// A replay as a game's own values. A file may hold anything, so nothing is handed out until the rules have
/// passed it: whatever moves the playhead throws an Error that names the replay if they do not.
class Playback {
public:
    /// A field that the recording lacks takes its default, and one of the setup takes today's usual value.
    Playback(const Rules& rules, const replay::Store& store);

    /// Moves by `seconds` of match time, which are negative in reverse.
    void advance(double seconds);
    void seek(double time_s);
    void step(int ticks);

    const Rules& rules() const { return *rules_; }
    const Value& setup() const { return setup_; }
    const Roster& roster() const { return roster_; }
    const Value& state() const { return state_; }
    /// Of the ticks that the last move reached.
    const Values& events() const { return events_; }

    double time() const { return player_.time(); }
    double start() const { return player_.start(); }
    double end() const { return player_.end(); }
    const replay::Info& info() const { return player_.info(); }
    /// What has been met so far. The playhead jumps over it.
    std::span<const replay::Damage> damage() const { return player_.reader().damage(); }
    /// Why the last move did not happen, such as a lost connection. Another may.
    const replay::Status& status() const { return player_.status(); }

private:
    void take_checked();
    void take_state(const void* state);

    const Rules* rules_;
    replay::Player player_;
    Value setup_;
    std::vector<int> teams_;
    Roster roster_;
    Value state_;
    Values events_;
};

}  // namespace recess::match
