#include "games/hoops/view/animation/poser.hpp"

namespace recess::hoops {

void Poser::touch(skeleton::Side side, const skeleton::Placement& ball, const view::Touch& how, float gap) {
    posture.stance.arms[side] = view::touching(ball, ball_radius + gap, side, how);
    posture.hands[side] = view::hand::cupped;
}

void Poser::hold(const skeleton::Placement& ball, const view::Touch& left, const view::Touch& right) {
    posture.prop = ball.position;
    touch(skeleton::left, ball, left);
    touch(skeleton::right, ball, right);
}

}  // namespace recess::hoops
