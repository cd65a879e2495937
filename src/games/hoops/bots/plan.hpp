#pragma once

// A bot decides a few times a second, and the result is a plan: where to run, where to look and when to press
// what.

#include "games/hoops/bots/sight.hpp"
#include "games/hoops/rules/state.hpp"

namespace recess::hoops {

/// The ticks for which a button is held.
struct Press {
    int from = 0;
    int until = 0;

    bool held(int tick) const { return tick >= from && tick < until; }
};

enum class Gaze : std::uint8_t { ball, ring, ahead, player };

struct Plan {
    Vec3 goal{};
    Vec3 drift{};  ///< The goal's velocity, to keep pace with a moving mark.
    Gaze gaze = Gaze::ball;
    int watched = nobody;  ///< For `Gaze::player`.
    Press jump;
    Press dash;
    Press aim;
    Press charge;
    Press pass;
    Vec3 dash_direction{};
    Vec2 arc{};
    bool dunk = false;   ///< Press the charge button as soon as that would dunk.
    int busy_until = 0;  ///< The tick before which it will not change its mind.
};

/// What a bot carries from one decision to the next.
struct Memory {
    Random random;
    Vec3 spot{};         ///< Where it is spacing out to, or dribbling toward.
    int spot_until = 0;  ///< The tick at which it picks another.
    bool cutting = false;
    int held_since = 0;
    int rested_at = 0;  ///< It will not dash again before this tick.
    int judged_at =
        0;  ///< It has already chosen whether to jump at the shot that is coming, until this tick.
};

using Seats = schema::List<int, max_players>;

/// All that one decision is made from.
struct Situation {
    const Setup& setup;
    const BotTuning& skill;
    const Sight& sight;
    const Player& self;
    int seat = 0;
    int shot_clock_ticks = 0;  ///< Or the game clock, when that is the shorter.
    float period_s = 0;        ///< Until the next decision.
    Hoop attacked;
    Hoop defended;
    const Seats& mates;  ///< Itself among them.
    const Seats& rivals;

    Style style;

    int now() const { return sight.tick; }
    int after(float seconds) const { return sight.tick + to_ticks(seconds); }
    int team() const { return team_of(setup, seat); }
    bool is_mate(int other) const { return team_of(setup, other) == team(); }
    const Vec3& at(int other) const { return sight.players[other].position; }
};

/// How much more often than a plain bot one with this `leaning` does a thing: never at −1, `most` times at 1.
constexpr float habit(float leaning, float most) {
    return 1 + leaning * (leaning > 0 ? most - 1 : 1);
}

/// The rival on their feet who is nearest to a spot, or `nobody` at a great distance.
struct Nearest {
    int seat = nobody;
    float distance = 100;
};
Nearest nearest_rival(const Situation& now, const Vec3& spot);

/// How near any rival stands to the line between two spots, leaving out those behind its start.
float lane_clearance(const Situation& now, const Vec3& from, const Vec3& to);

/// How many team-mates on their feet are nearer to a spot than this bot is.
int mates_nearer(const Situation& now, const Vec3& spot);

/// A point on the floor about the attacked ring; `angle` is 0 straight out from the board.
Vec3 spot_around_ring(const Situation& now, float angle, float distance);

/// Turns `way` to pass an obstacle within `range` at `berth`, on the side that it already favours.
Vec3 swerve(const Vec3& way, const Vec3& to_obstacle, float range, float berth);

/// `goal`, or a point beside the first rival or pole that is in the way to it.
Vec3 route_to(const Situation& now, const Vec3& goal);

/// `goal`, bent away from team-mates who are at this bot's elbow, and further from one who has the ball.
Vec3 give_room(const Situation& now, const Vec3& goal);

/// From leaving the floor to the top of a jump charged for `charge_ticks`.
float apex_seconds(const Setup& setup, int charge_ticks);

bool may_dash(const Situation& now, const Memory& memory);
void add_dash(const Situation& now, Memory& memory, const Vec3& direction, Plan& plan);

/// Bends a plan round pits, shells, cannons and trampolines.
void avoid_hazards(const Situation& now, const State& state, Plan& plan);

// One for each part that a player can have in the play.
Plan plan_carrier(const Situation& now, Memory& memory);
Plan plan_support(const Situation& now, Memory& memory);
Plan plan_defence(const Situation& now, Memory& memory);
Plan plan_free_ball(const Situation& now, Memory& memory);

}  // namespace recess::hoops
