#pragma once

#include <variant>

#include "games/duel/rules/state.hpp"

namespace recess::duel {

struct Hit {
    int attacker = 0;
    MoveName move;
    Part part = Part::torso;
    bool blocked = false;
    float damage = 0;      ///< Not capped by the health that was left. A block takes none.
    float force = 0;       ///< The damage, or what it would have been.
    bool counter = false;  ///< It caught a wind-up.
    bool special = false;
    int combo = 0;
    Vec2 position{};
};

struct GuardBreak {
    int fighter = 0;
};

struct RoundEnd {
    int round = 1;
    int winner = nobody;
    bool knockout = false;
};

/// A strike starts.
struct Windup {
    int fighter = 0;
    MoveName move;
    bool special = false;
};

/// A strike is let go.
struct Swing {
    int fighter = 0;
    float value = 0;
};

struct Jump {
    int fighter = 0;
};

struct Land {
    int fighter = 0;
    bool fallen = false;
};

struct Dash {
    int fighter = 0;
};

struct RoundStart {
    int round = 1;
};

struct MatchOver {
    int winner = nobody;
};

using Event = std::variant<Hit, GuardBreak, RoundEnd, Windup, Swing, Jump, Land, Dash, RoundStart, MatchOver>;

/// Room for both fighters doing all they can in one tick.
using Events = schema::List<Event, 16>;

}  // namespace recess::duel
