#include "games/hoops/view/animation/ball_performer.hpp"

#include <utility>

#include "view/animation/posture.hpp"

namespace recess::hoops {

void BallPerformer::update(const Moment& moment, const Vec3& belongs, bool afresh) {
    constexpr float catch_s = 0.1F;
    constexpr float release_s = 0.15F;
    const bool changed_hands = moment.state.ball.holder != holder_;
    holder_ = moment.state.ball.holder;
    // A new ball comes from its rack, and not back from where the last has got to.
    if (std::exchange(taken_, moment.state.run.taken) != moment.state.run.taken)
        drawn_.position = moment.state.ball.position;
    if (afresh) {
        slip_left_ = 0;
    } else if (changed_hands) {
        slip_ = drawn_.position - belongs;
        slip_left_ = 1;
    }
    slip_left_ =
        approach(slip_left_, 0, std::abs(moment.delta_s) / (holder_ == nobody ? release_s : catch_s));
    drawn_.position = belongs + slip_ * (holder_ == nobody ? view::fading(slip_left_) : square(slip_left_));
    drawn_.position.y = std::max(drawn_.position.y, moment.setup.tuning.ball.radius);
    turn(moment, !afresh && !changed_hands);
}

/// The ball spins as the rules say. In the hands it turns with its holder, and rolls forward when dribbled.
void BallPerformer::turn(const Moment& moment, bool same_hands) {
    Vec3 angle = moment.state.ball.spin * moment.delta_s;
    if (holder_ != nobody) {
        constexpr float dribble_spin = 4;  // rad/s
        const Player& holder = moment.state.players[holder_];
        const float yaw = holder.input.yaw;
        if (same_hands) angle = up * wrap_angle(yaw - holder_yaw_);
        if (holder.grip == Grip::dribble && holder.grounded) {
            angle -= right_of(heading(yaw)) * (dribble_spin * moment.delta_s);
        }
        holder_yaw_ = yaw;
    }
    drawn_.orientation =
        glm::normalize(skeleton::about(direction_of(angle), length(angle)) * drawn_.orientation);
}

}  // namespace recess::hoops
