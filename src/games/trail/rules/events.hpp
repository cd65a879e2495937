#pragma once

#include <variant>

#include "games/trail/rules/state.hpp"

namespace recess::trail {

struct Fall {
    int racer = 0;
    Vec3 position{0};
};

struct Caught {
    int racer = 0;
    Vec3 position{0};
};

struct Finish {
    int racer = 0;
    int rank = 0;
    int time_ticks = 0;
    Medal medal = Medal::none;
};

/// A hop starts, or a step in a shaft.
struct Hop {
    int racer = 0;
    Move move = Move::forward;
};

/// A hop ends on a block or a platform.
struct Land {
    int racer = 0;
};

/// A move that leads nowhere was asked for.
struct Bump {
    int racer = 0;
    Move move = Move::forward;
};

/// A platform is reached, other than the last.
struct Checkpoint {
    int racer = 0;
    int platform = 0;
};

/// Back on a platform after a mishap.
struct Respawn {
    int racer = 0;
};

/// The countdown says 3, 2 or 1; at 0, the race begins.
struct Count {
    int left = 0;
};

struct TimeUp {};

using Event = std::variant<Fall, Caught, Finish, Hop, Land, Bump, Checkpoint, Respawn, Count, TimeUp>;

/// Room for every racer to land, reach a platform, hop and be caught in one tick.
using Events = schema::List<Event, 4 * max_seats + 2>;

}  // namespace recess::trail
