#pragma once

// What a player should be seen to be doing, read from the match.

#include <cstdint>

#include "games/hoops/view/moment.hpp"
#include "skeleton/rig.hpp"
#include "view/animation/fall.hpp"

namespace recess::hoops {

enum class Act : std::uint8_t {
    free,
    hope,   ///< Watching a team-mate's shot.
    dread,  ///< And an opponent's.
    guard,
    coil,  ///< Charging a jump without the ball.
    leap,
    dash,
    block,
    swat,
    reach,
    call,
    gather,  ///< The ball has just arrived.
    dribble,
    hold,  ///< With the ball, in the air.
    aim,
    charge,
    shoot,
    wind_up,
    pass,
    dunk,
    slam,
    down,
    triumph,  ///< The scorer's, and every winner's.
    applaud,
    sulk
};

struct Cue {
    Act act = Act::free;
    float age_s = 0;  ///< Since the act began.
    /// From 0 to 1 through the dribble's cycle, a charge, a dunk or a fall, whichever the act is.
    float progress = 0;
    int variant = 0;  ///< Any number, which picks among an act's versions.
    view::Fall fall = view::Fall::backward;
    /// The hands at either end of a bounce.
    skeleton::Side from_hand = skeleton::right;
    skeleton::Side to_hand = skeleton::right;
    Vec3 interest{};  ///< What the player looks at, in the world.
};

/// Follows one seat. Most acts are plain from the state; the rest follow an event, which it remembers.
class CueReader {
public:
    explicit CueReader(int seat) : seat_(seat) {}

    const Cue& read(const Moment& moment);

private:
    void remember(const Moment& moment);
    Act choose(const Moment& moment) const;
    Act choose_without_ball(const Moment& moment) const;
    void pass_between_hands(const Moment& moment);
    bool is_gesturing(const Moment& moment) const;

    int seat_;
    Cue cue_;
    int bounces_ = 0;          ///< Of this dribble.
    Act gesture_ = Act::free;  ///< The follow-through of the latest throw, catch or block.
    float gesture_at_s_ = 0;
    Act mood_ = Act::free;  ///< About the latest basket, until play goes on.
    float mood_at_s_ = 0;
};

}  // namespace recess::hoops
