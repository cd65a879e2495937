#pragma once

#include <functional>

#include "core/rules.hpp"
#include "match/tick.hpp"

namespace recess::net {

/// What to draw now. It lasts until the next `Client::update`.
struct Shown {
    /// Predicted, blended between ticks and with corrections eased in, but with the confirmed score.
    const Value& state;
    const Values& events;  ///< Since the last call, each once however often its tick was re-run.
    double time_s = 0;     ///< Into the match.
    bool cut = false;      ///< It does not follow on from the last one.
};

/// One match as a client sees it. `Client::update` moves it on, and calls the functions below.
class OnlineMatch {
public:
    virtual ~OnlineMatch() = default;

    /// The own seat's Input with which to step `state`, once for each new tick. While it is empty, a bot on
    /// the host minds the seat.
    std::function<const Value&(const Value& state)> controls;
    /// Every confirmed tick up to the one that ends the match, in order. Numbers start late for one who joins
    /// late, and skip where the client had to be sent a whole state again.
    std::function<void(const match::Tick&)> on_tick;
    /// How far, in metres, a confirmation moved the own predicted player. Not called across a reset.
    std::function<void(float metres)> on_correction;

    virtual const Rules& rules() const = 0;
    virtual const Value& setup() const = 0;
    virtual const Roster& roster() const = 0;
    /// `no_seat` for a spectator. It changes if the player takes or gives up a seat mid-match.
    virtual int seat() const = 0;

    /// Whether ticks have begun to arrive. Until then, `show` gives the opening state.
    virtual bool running() const = 0;
    /// Whether the tick that ends the match is confirmed.
    virtual bool finished() const = 0;
    /// The newest confirmed state and its tick, or those that ended the match.
    virtual const Value& confirmed() const = 0;
    virtual int confirmed_tick() const = 0;

    /// Call once a frame, after `Client::update`.
    virtual Shown show() = 0;
};

}  // namespace recess::net
