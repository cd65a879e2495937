#pragma once

#include <variant>

#include "games/orbit/rules/state.hpp"

namespace recess::orbit {

struct Fire {
    int ship = 0;
    Vec3 position{0};
};

/// A torpedo strikes a ship.
struct Hit {
    int ship = 0;
    int attacker = 0;
    Vec3 position{0};
    float damage = 0;
    bool shielded = false;  ///< None of it reached the hull.
};

/// A death by a weapon.
struct Kill {
    int ship = 0;
    int attacker = 0;
    Vec3 position{0};
    Vec3 velocity{0};
};

/// Any other death.
struct Crash {
    int ship = 0;
    int body = nobody;      ///< The system's; nobody for an asteroid or a ship.
    int attacker = nobody;  ///< Who had just hit it, and so takes the point.
    Vec3 position{0};
    Vec3 velocity{0};
};

/// A ship glances off an asteroid or another ship.
struct Bump {
    int ship = 0;
    Vec3 position{0};
    float speed = 0;
};

/// A torpedo strikes a body or an asteroid.
struct Burst {
    Vec3 position{0};
};

struct Spawn {
    int ship = 0;
};

struct WaveStart {
    int number = 1;
    int raiders = 0;
};

struct WaveCleared {
    int number = 1;
};

struct MatchOver {
    int winner = nobody;
};

using Event = std::variant<Fire, Hit, Kill, Crash, Bump, Burst, Spawn, WaveStart, WaveCleared, MatchOver>;

/// Far more than a tick has been seen to hold. Any past it are lost, and the state is still right.
using Events = schema::List<Event, 64>;

}  // namespace recess::orbit
