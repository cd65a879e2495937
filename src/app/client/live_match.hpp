#pragma once

#include <cstdint>
#include <functional>
#include <memory>

#include "match/match.hpp"
#include "view/controls.hpp"
#include "view/view.hpp"

namespace recess::app {

/// A different one each time.
std::uint32_t fresh_seed();

/// The Input with which `seat` reached `state`.
Value last_input(const Rules& rules, const Value& state, int seat);

/// A match played in real time: ticks of a fixed length, shown in frames of any.
class LiveMatch {
public:
    /// Among bots.
    LiveMatch(const Rules& rules, const MatchOptions& options);

    /// Gives a seat, under its character's name, to whoever works `controls`.
    void seat_person(int seat, std::unique_ptr<view::Controls> controls);

    /// Runs the ticks that fall due in `delta_s`, which is 0 to hold the match still. The frame is in a
    /// person's first person if one is seated, and lasts until the next call.
    view::Frame advance(float delta_s);
    /// Runs ahead, unseen.
    void skip(float seconds);

    const match::Match& match() const { return match_; }
    /// Null among bots.
    view::Controls* controls() { return controls_.get(); }

    /// Called after every tick up to the end of the match.
    std::function<void(const match::Match&)> on_tick;

private:
    void tick();

    match::Match match_;
    int seat_ = -1;
    std::unique_ptr<view::Controls> controls_;
    Value previous_;
    Value shown_;
    Values events_;
    double owed_ticks_ = 0;  ///< Less than one between frames.
    bool cut_ = true;
};

}  // namespace recess::app
