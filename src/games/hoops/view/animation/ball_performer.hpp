#pragma once

#include "games/hoops/view/animation/performers.hpp"
#include "skeleton/rotation.hpp"

namespace recess::hoops {

/// Moves the drawn ball. Whenever it changes hands, it slips from where it was seen to where it belongs.
class BallPerformer {
public:
    void update(const Moment& moment, const Vec3& belongs, bool afresh);
    const DrawnBall& drawn() const { return drawn_; }

private:
    void turn(const Moment& moment, bool same_hands);

    DrawnBall drawn_{.orientation = skeleton::rotation_of(skeleton::degrees(-30, 25, 35))};
    int holder_ = nobody;
    int taken_ = 0;  ///< Which of a challenge's balls it is.
    float holder_yaw_ = 0;
    Vec3 slip_{};
    float slip_left_ = 0;  ///< From 1 to 0.
};

}  // namespace recess::hoops
