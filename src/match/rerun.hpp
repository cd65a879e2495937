#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include <replay/reader.hpp>

#include "core/rules.hpp"

namespace recess::match {

/// Why `rules` cannot re-run a recording, as the end of a sentence; nothing if they can.
std::optional<std::string> why_no_rerun(const Rules& rules, const replay::Reader& reader);

struct Rerun {
    std::uint64_t hash = 0;  ///< Of the last state.
    /// Every tick follows from the setup. A clip, or a match joined late, starts from a state taken on trust.
    bool from_start = true;
};

/// Follows a recording frame by frame with the game's own `step`.
class Follower {
public:
    Follower(const Rules& rules, Value setup);

    /// Throws an Error unless the frame is what its inputs give. One that comes after a gap is taken on
    /// trust.
    void follow(const replay::Frame& frame);

    const Value& state() const { return state_; }
    const Values& inputs() const { return inputs_; }
    const Values& events() const { return events_; }
    Rerun result() const;

private:
    bool same_events(const replay::Frame& frame) const;

    const Rules& rules_;
    Value setup_;
    Value state_;
    Value recorded_;
    Values inputs_;
    Values events_;
    replay::Tick tick_ = 0;
    bool from_start_ = true;
};

/// Steps the rules with a recording's inputs, which proves that it shows a match that they allow. Throws an
/// Error that names the first tick whose state or events are not the recorded ones.
Rerun rerun(const Rules& rules, const replay::Store& store);

}  // namespace recess::match
