#pragma once

#include <cstdint>

#include "games/orbit/rules/setup.hpp"

namespace recess::orbit {

inline constexpr int nobody = -1;
inline constexpr int max_raiders = 8;
inline constexpr int max_ships = max_seats + max_raiders;
inline constexpr int max_torpedoes = 96;

enum class Engine : std::uint8_t { cruise, boost, brake, off };

/// In the pilot's own frame: x is to the right, and y is up.
struct Input {
    Vec2 steer{0};  ///< Up to 1 long.
    bool fire = false;
    Engine engine = Engine::cruise;
    Vec2 aim{0};  ///< How far the torpedo tube swivels from the nose, as a share of the most. Up to 1 long.
};

/// All that flight changes.
struct Motion {
    Vec3 position{0};
    Vec3 velocity{0};
    Vec3 nose{0, 0, 1};         ///< Along the velocity, a moment behind.
    Vec3 top{0, 1, 0};          ///< The pilot's up. It turns with the nose, and never rolls about it.
    bool turning_back = false;  ///< From crossing the boundary until it heads for the planets again.

    Vec3 right() const { return cross(nose, top); }
};

struct Statistics {
    int points = 0;
    int kills = 0;
    int deaths = 0;
    int crashes = 0;
    int shots = 0;
    int hits = 0;
};

struct Ship : Motion {
    int lives = 0;  ///< How often it has appeared. Nothing blends across a change.
    bool flying = false;
    int age_ticks = 0;      ///< Since it appeared or was destroyed.
    int respawn_ticks = 0;  ///< Until it appears again by itself; 0 if it flies, or never will.
    int team = 0;

    float bank = 0;  ///< Radians that the hull is rolled to the right of `top`, into its turn.
    Engine engine = Engine::cruise;  ///< What it is really doing: a dry tank gives no boost.
    float tank = 1;                  ///< Of boost, from 0 to 1.

    float shield = 0;
    float hull = 0;
    int reload_ticks = 0;
    int protection_ticks = 0;  ///< Left of the time after appearing in which torpedoes do it no harm.
    int calm_ticks = 0;        ///< Since it was last harmed, up to a limit.
    int attacker = nobody;     ///< Who last hit it in this life.

    Input input;
    Statistics statistics;
};

struct Torpedo {
    int id = 0;
    int owner = 0;
    Vec3 position{0};
    Vec3 velocity{0};
    int expiry_tick = 0;
};

enum class Intent : std::uint8_t { chase, flee, avoid };

/// What a pilot who is not a person remembers from one thought to the next.
struct Mind {
    std::uint32_t random = 0;
    Skill skill = Skill::pro;
    int think_tick = 0;  ///< When it next looks about.
    Intent intent = Intent::chase;
    int target = nobody;
    Vec3 heading{0, 0, 1};  ///< Where it wants its nose.
    Vec3 shot{0};           ///< Where a torpedo should be launched; zero for nowhere.
    Engine engine = Engine::cruise;
    Vec2 jink{0};        ///< The turn that it is fleeing by.
    int jink_tick = 0;   ///< When it picks another.
    int lull_ticks = 0;  ///< For which it has been close to its target with no shot.
    int flee_until = 0;  ///< A tick. It stands and fights for a while after it.
};

struct Waves {
    int number = 0;      ///< Of the one that is here or was last.
    int rest_ticks = 0;  ///< Left before the next. It is 0 while one is here.
    int to_come = 0;     ///< Raiders of this wave that have yet to appear.
    int lives = 0;       ///< Spare ships, which the pilots share.
};

enum class Phase : std::uint8_t { play, outro, over };

struct State {
    int tick = 0;
    Phase phase = Phase::play;
    int phase_ticks = 0;  ///< Since it began.
    int clock_ticks = 0;  ///< Left of the match.
    int winner = nobody;  ///< A team.
    std::uint32_t random = 0;
    int launches = 0;
    Waves waves;
    schema::List<Ship, max_ships> ships;      ///< By seat, and then any raiders.
    schema::List<Mind, max_raiders> raiders;  ///< Those ships' pilots.
    schema::List<Torpedo, max_torpedoes> torpedoes;
};

inline bool are_enemies(const Ship& a, const Ship& b) {
    return a.team != b.team;
}

/// The sum of its seats' points.
int team_score(const State& state, int team);

}  // namespace recess::orbit
