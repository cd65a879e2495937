#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "games/hoops/view/scenes/rehearsal.hpp"

namespace recess::hoops {

enum class StripAngle : std::uint8_t {
    front,   ///< From ahead and a little to the actor's right.
    side,    ///< From the actor's right.
    far,     ///< As a defender 10 m ahead sees it, in a picture of the usual field of view and size.
    inside,  ///< Through the actor's eyes.
};

/// Makes `take` a strip of pictures of `seat`, at the given indices of its ticks. From outside, the camera
/// travels with them along the floor.
view::Take as_strip(view::Take take, const std::vector<std::size_t>& pictured, int seat, StripAngle angle);

/// A rehearsal for one actor, who faces −z in the sun while everyone else waits behind the far basket.
class Strip : public Rehearsal {
public:
    static constexpr int actor = 1;
    static constexpr int mate = 3;
    static constexpr int rival = 0;

    explicit Strip(const Rules& rules);

    Input& keys() { return input(actor); }
    const Player& player() { return state().players[actor]; }
    /// Puts `seat` at `feet`, facing −z, or with `facing_actor` toward the actor.
    void stand(int seat, const Vec3& feet, bool facing_actor = false);
    void hand_ball_to(int seat);

    /// Takes `count` pictures, running for `every_s` before each.
    void film(int count, float every_s);
    /// Gives up after a few seconds.
    void run_until(const std::function<bool()>& done);

    view::Take developed(StripAngle angle, int look);

private:
    int first_tick_ = state().tick;
    std::vector<std::size_t> pictured_;
};

}  // namespace recess::hoops
