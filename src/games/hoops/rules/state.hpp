#pragma once

// A match of Hoops as plain values. Metres, seconds and radians; a name that ends in `_ticks` counts ticks.

#include <array>
#include <cstdint>

#include <schema/list.hpp>

#include "core/math.hpp"
#include "core/random.hpp"
#include "core/ticks.hpp"
#include "games/hoops/rules/club.hpp"
#include "games/hoops/rules/court.hpp"
#include "games/hoops/rules/tuning.hpp"

namespace recess::hoops {

using namespace at_120_hz;

inline constexpr int max_players = 6;
inline constexpr int max_teams = 3;
inline constexpr int max_minutes = 120;
inline constexpr int nobody = -1;  ///< In place of a seat or a team.

/// Practice has no clocks and no end; `solo` is practice with the first seat alone on the court.
enum class Mode : std::uint8_t { match, practice, solo };

/// A minute alone against the clock, under the rules in the folder `challenges`.
enum class Challenge : std::uint8_t { none, shooting, passing, defending };

using PlayerKey = std::array<std::uint8_t, 32>;

/// Fixed for the match.
struct Setup {
    std::uint32_t seed = 0;
    Mode mode = Mode::match;
    int teams = 2;
    int team_size = 3;
    int match_ticks = 0;
    Challenge challenge = Challenge::none;
    PlayerKey key{};  ///< The public key of whoever runs a challenge. No rule reads it.
    Court court;
    Tuning tuning;
    schema::List<Club, 2> clubs;  ///< By team. A team that has none is the stock one.
};

inline int seat_count(const Setup& setup) {
    if (setup.challenge != Challenge::none) return setup.challenge == Challenge::defending ? 2 : 1;
    return setup.mode == Mode::solo ? 1 : setup.teams * setup.team_size;
}

/// Seats go to the teams in turn, so a seat keeps its team whatever the team size.
inline int team_of(const Setup& setup, int seat) {
    return seat % setup.teams;
}

/// What one seat intends for one tick.
struct Input {
    float move_right = 0;  ///< −1 to 1, relative to `yaw`.
    float move_forward = 0;
    float yaw = 0;
    float pitch = 0;
    float arc_right = 0;  ///< Where the arc should cross the ring's plane: metres right of the ring's centre,
    float arc_long = 0;   ///< and metres past it, as the shooter sees it.
    bool jump = false;    ///< Charges while held, leaps on release.
    bool dash = false;
    bool aim = false;
    bool charge =
        false;  ///< With the ball: charges while held, throws on release. In the air by the ring, dunks.
    bool pass = false;  ///< With the ball, makes the charge a pass. Without it, calls for the ball.
};

/// What a player's hands are doing with the ball.
enum class Grip : std::uint8_t { none, dribble, aim, pass, dunk };

struct Statistics {
    int points = 0;
    int shots = 0;  ///< Dunks included.
    int made = 0;
    int threes = 0;
    int dunks = 0;
    int assists = 0;
    int steals = 0;
    int blocks = 0;
    int rebounds = 0;
    int knockdowns = 0;
};

struct Player {
    Vec3 position{};  ///< Of the feet.
    Vec3 velocity{};
    Vec3 takeoff{};  ///< Where the feet left the floor; meaningful in the air.
    Input input;     ///< The last one. The body faces its yaw.
    bool grounded = true;
    bool face_down = false;  ///< The last knock-down came from behind.
    Grip grip = Grip::none;
    int jump_ticks = 0;    ///< How long a jump has been charged.
    int charge_ticks = 0;  ///< How long a shot or a pass has been charged.
    int dunk_ticks = 0;    ///< How long a dunk has been under way.
    int dashes = 0;        ///< Ready to use.
    int refill_ticks = 0;  ///< Counts up toward the next dash.
    // These count down to 0.
    int dash_ticks = 0;
    int down_ticks = 0;  ///< Knocked down; the last of it is getting up.
    int immune_ticks = 0;
    int no_catch_ticks = 0;
    int call_ticks = 0;
    int pit_ticks = 0;  ///< Down a trapdoor.
    Random random;
    Statistics statistics;
};

/// Why the ball is where it is. `rebound` is a try that missed or was blocked; `spill` follows a knock-down;
/// only in practice is it ever `returning`.
enum class Flight : std::uint8_t {
    held,
    toss,
    shot,
    dunk,
    pass,
    lob,
    rebound,
    spill,
    loose,
    dead,
    returning
};

struct Ball {
    Vec3 position{};
    Vec3 velocity{};
    Vec3 spin{};  ///< rad/s. Its orientation is cosmetic, so views keep it.
    Flight flight = Flight::dead;
    int holder = nobody;
    int last_touch = nobody;
    int receiver = nobody;    ///< Whom a pass or a lob is meant for.
    int dribble_ticks = 0;    ///< Into the dribble's cycle: in the hand at 0, on the floor half way.
    int still_ticks = 0;      ///< How long it has been out of play.
    bool from_below = false;  ///< It came up through a ring, so falling back through does not score.
};

/// The latest try at the basket, until someone touches the ball or it reaches the floor.
struct Attempt {
    int player = nobody;
    int shot = 0;  ///< Its id, or 0 for a dunk.
    int points = 0;
    bool clean = true;  ///< It has touched neither ring nor board.
};

/// The latest completed pass, while its catcher keeps the ball.
struct Assist {
    int player = nobody;
    int tick = 0;
    bool alley_oop = false;  ///< It was caught in the air and taken straight to the ring.
};

/// What one cannon has in the air.
struct Shell {
    Vec3 target{};
    int ticks = 0;  ///< Until it lands; 0 when there is none.
};

/// A challenge's ball that is still flying or bouncing while the player has the next.
struct Spare {
    int number = 0;  ///< Its place among the balls taken, from 1.
    int worth = 0;   ///< What it may yet score; 0 once it has scored or missed.
    int ticks = 0;   ///< Since it left the hands.
    Ball ball;
    Attempt attempt;
};

/// A target on its trolley.
struct Target {
    Vec3 position{};     ///< Of its centre, when it is up.
    int down_ticks = 0;  ///< Left of lying flat after a hit.
    bool golden = false;
};

inline constexpr std::size_t max_targets = 4;

/// How a challenge is going. The score is the first team's.
struct Run {
    Challenge challenge = Challenge::none;
    int taken = 0;  ///< Balls taken, or drives begun.
    int worth = 0;  ///< As a Spare's, of the latest ball.
    int ticks = 0;  ///< Since that left the hands, or since the drive began.
    int hits = 0;
    int misses = 0;
    int streak = 0;
    int best_streak = 0;
    schema::List<Spare, 6> spares;
    schema::List<Target, max_targets> targets;
};

/// `stoppage` follows a basket or a turnover, with players free to move; in `countdown` and `restart` they
/// stand on their marks. Clocks run only in `live`.
enum class Phase : std::uint8_t { countdown, live, stoppage, restart, over };

struct State {
    int tick = 0;
    Phase phase = Phase::countdown;
    int phase_ticks = 0;  ///< Left of a phase that ends by itself.
    int clock_ticks = 0;  ///< Left of the match, or of overtime.
    int shot_clock_ticks = 0;
    bool shot_clock_running = false;
    bool overtime = false;
    int possession = nobody;  ///< The team that last held the ball, or that gets it after the stoppage.
    schema::List<int, max_teams> score{0, 0};
    int shots = 0;   ///< The id of the latest.
    int resets = 0;  ///< Grows whenever players are put on their marks; controls then face `starting_yaw`.
    int play_ticks = 0;  ///< How long this play has run, on a court with machines that keep time by it.
    Vec3 wind{};
    std::array<float, 2> slides{};            ///< Of the court's hoops.
    schema::List<Shell, max_cannons> shells;  ///< By cannon.
    Ball ball;
    Attempt attempt;
    Assist assist;
    schema::List<Player, max_players> players;
    Run run;
};

inline int seat_count(const State& state) {
    return static_cast<int>(state.players.size());
}

inline int team_count(const State& state) {
    return static_cast<int>(state.score.size());
}

inline int team_of(const State& state, int seat) {
    return seat % team_count(state);
}

/// The basket that `team` attacks, where it is now.
inline Hoop hoop_now(const Court& court, const State& state, int team) {
    return hoop_of(court, team, state.slides[end_of(court, team)]);
}

inline Hoop attacked_hoop(const Setup& setup, const State& state, int seat) {
    return hoop_now(setup.court, state, team_of(setup, seat));
}

}  // namespace recess::hoops
