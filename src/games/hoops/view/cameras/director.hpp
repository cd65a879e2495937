#pragma once

#include <cstdint>

#include "games/hoops/view/moment.hpp"

namespace recess::hoops {

/// The cameras of a television crew.
enum class Angle : std::uint8_t {
    wide,      ///< The rail along the side.
    crane,     ///< Comes down on the centre circle before the toss.
    chase,     ///< Behind a player.
    baseline,  ///< Low beside a basket, looking up at whoever attacks it.
    ring,      ///< Beside a ring, looking back along a shot.
    close_up,  ///< On a player's face.
};

struct Coverage {
    Angle angle = Angle::wide;
    int seat = nobody;  ///< Whom it is about.
    int end = 0;        ///< The team whose basket it is at.

    bool operator==(const Coverage&) const = default;
};

/// Chooses among the angles as play unfolds. It reads states and not events, so it is right after any seek.
class Director {
public:
    /// `afresh` forgets what was on the air.
    const Coverage& choose(const Moment& moment, bool afresh);

private:
    Coverage wanted(const State& state, const Setup& setup) const;
    Coverage wanted_in_play(const State& state, const Court& court) const;

    Coverage on_air_;
    float held_s_ = 0;
};

}  // namespace recess::hoops
