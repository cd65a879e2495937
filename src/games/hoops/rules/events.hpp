#pragma once

// What happened in a tick, for the feed, sounds, animation and replay markers. Players are named by seat.

#include <cstdint>
#include <variant>

#include <schema/list.hpp>

#include "games/hoops/rules/state.hpp"

namespace recess::hoops {

/// What cost a shot the most.
enum class Fault : std::uint8_t {
    none,
    early,
    late,
    standing,
    weak,
    strong,
    left,
    right,
    under,
    over,
    far,
    screened
};

struct Shot {
    int id = 0;
    int player = 0;
    float distance = 0;
    float quality = 0;
    int points = 0;
    Fault fault = Fault::none;
};

struct Block {
    int shot = 0;  ///< 0 when a dunk is stuffed.
    int player = 0;
    int victim = 0;
};

enum class Finish : std::uint8_t { shot, swish, dunk, alley_oop, loose, own };

struct Basket {
    int team = 0;  ///< Who gets the points.
    int points = 0;
    Vec3 hoop{};   ///< The ring's centre.
    int shot = 0;  ///< Its id, or 0 for a dunk or a loose ball.
    int player = nobody;
    int assist = nobody;
    Finish finish = Finish::shot;
};

struct Pass {
    int player = 0;
    int receiver = nobody;
    bool lob = false;
};

enum class Gain : std::uint8_t { loose, pass, rebound, steal };

struct Catch {
    int player = 0;
    Gain gain = Gain::loose;
};

struct Knockdown {
    int player = 0;
    int victim = 0;
};

/// The ball is slammed down; the basket follows within a few ticks.
struct Dunk {
    int player = 0;
};

enum class Surface : std::uint8_t { floor, ring, board, pole, fence, net };

/// Dribbles bounce too, and the ball meets a net whenever it drops through a ring.
struct Bounce {
    Surface surface = Surface::floor;
    Vec3 position{};
    float speed = 0;  ///< Into the surface.
};

struct Jump {
    int player = 0;
};

struct Land {
    int player = 0;
    float speed = 0;
};

struct Dash {
    int player = 0;
};

struct Call {
    int player = 0;
};

/// `team` held the ball for too long.
struct ShotClock {
    int team = 0;
};

/// The ball left the cage, and goes to `team`.
struct Out {
    int team = 0;
};

struct Countdown {
    int seconds = 0;
};

struct Toss {};
struct Wedged {};
struct Restart {};  ///< Play goes on after a stoppage.
struct Buzzer {};
struct Overtime {};

struct MatchOver {
    int winner = nobody;
};

/// A trampoline or a pit has thrown a player, or the ball if that is `nobody`.
struct Sprung {
    Vec3 position{};
    int player = nobody;
};

/// A trapdoor starts to rattle, opens or shuts.
struct Hatch {
    enum class Move : std::uint8_t { rattles, opens, shuts };
    Vec3 position{};
    Move move = Move::rattles;
};

struct Trapped {
    int player = 0;
};

struct Salvo {
    Vec3 position{};  ///< Of the cannon.
    Vec3 target{};
};

/// A shell lands.
struct Burst {
    Vec3 position{};
};

/// A shell has knocked a player down.
struct Shelled {
    int player = 0;
};

/// What earned points in a challenge.
enum class Feat : std::uint8_t {
    basket,
    perfect,
    money_ball,
    hit,
    bullseye,
    golden,
    contest,
    hold,
    steal,
    block
};

struct Scored {
    Feat feat = Feat::basket;
    int points = 0;
    int streak = 0;
    Vec3 position{};
};

/// A challenge's ball went astray, or a drive got through.
struct Missed {
    int streak = 0;  ///< The one that this ends.
};

using Event = std::variant<Shot, Block, Basket, Pass, Catch, Knockdown, Dunk, Bounce, Jump, Land, Dash, Call,
                           ShotClock, Out, Countdown, Toss, Wedged, Restart, Buzzer, Overtime, MatchOver,
                           Sprung, Hatch, Trapped, Salvo, Burst, Shelled, Scored, Missed>;

/// Room for every player, every machine and the ball doing all they can in one tick.
using Events = schema::List<Event, 56>;

}  // namespace recess::hoops
