#pragma once

#include <functional>

#include "core/rules.hpp"
#include "match/tick.hpp"
#include "view/controls.hpp"
#include "view/view.hpp"

namespace recess::app {

/// A match under way, wherever it is decided: what a MatchScreen plays.
class MatchSource {
public:
    virtual ~MatchSource() = default;

    virtual const Rules& rules() const = 0;
    virtual const Value& setup() const = 0;
    virtual const Roster& roster() const = 0;
    /// The player's, or -1 for someone who watches.
    virtual int seat() const = 0;
    /// The screen feeds them the player's hands, and the source asks them for inputs. Null with no seat.
    virtual view::Controls* controls() = 0;
    /// Of a second person at this machine, who has the pad. Usually null.
    virtual view::Controls* second_controls() { return nullptr; }

    /// Runs the ticks that fall due in `delta_s`. The frame is in the first person of a seated player, and
    /// lasts until the next call.
    virtual view::Frame advance(float delta_s) = 0;
    virtual bool finished() const = 0;

    /// Nobody else is waiting, so `advance(0)` may hold the match still for as long as the player likes.
    virtual bool can_pause() const = 0;
    /// A bot minds the seat while the player is away, as in a menu or a replay of a match that cannot pause.
    virtual void set_away(bool away) = 0;

    /// For `advance` to call with each confirmed tick, in order, up to the one that ends the match. A
    /// MatchScreen sets it.
    std::function<void(const match::Tick&)> on_tick;
};

}  // namespace recess::app
