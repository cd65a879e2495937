#pragma once

#include <vector>

#include "core/rules.hpp"

namespace recess::net {

/// Lets each event through once, though its tick is played many times and it may shift a little between them.
/// Two events are the same if they are of one type, agree in their whole numbers (who, and which) and are
/// within a quarter of a second of each other.
class EventFilter {
public:
    explicit EventFilter(const Rules& rules);

    /// Call before playing again from the confirmed state, which is that of `confirmed_tick`.
    void rewind(int confirmed_tick);
    void add_confirmed(int tick, const Values& events);
    void add_predicted(int tick, const Values& events);

    /// Those let through since the last call. They last until the next.
    const Values& take();

private:
    struct Predicted {
        int tick = 0;
        Value event;
        bool recurred = true;  ///< Since the last rewind.
    };

    std::vector<Predicted>::iterator find_shown(int tick, const void* event);
    void let_through(const void* event);

    const Rules* rules_;
    int tolerance_ticks_;
    std::vector<Predicted> shown_;
    Values waiting_;
    Values taken_;
};

}  // namespace recess::net
