#include "games/hoops/view/arena/cloth_net.hpp"

#include "gfx/model/paths.hpp"

namespace recess::hoops {
namespace {

/// The radius of each row, as a share of the ring's.
constexpr std::array<float, ClothNet::rows> net_taper{1, 0.83F, 0.66F, 0.54F, 0.49F, 0.52F};
constexpr float net_row_drop = 0.37F;  ///< In ring radii.
constexpr float net_step_s = 1.0F / 240;
constexpr float net_stiffness = 90;  ///< Per s²: it swings about one and a half times a second.
constexpr float net_damping = 3.6F;  ///< Per second.
constexpr float net_stretch = 1.22F;
constexpr float net_grip =
    0.3F;  ///< The share of the way that a knot's velocity goes to the ball's, each step.

}  // namespace

ClothNet::ClothNet(const Vec3& ring, float ring_radius, float ball_radius) : ball_radius_(ball_radius) {
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const Vec3 outward = heading(2 * pi * gfx::fraction(2 * column + row, 2 * columns));
            const Vec3 offset = outward * net_taper[row] - up * (net_row_drop * static_cast<float>(row));
            knots_[index(row, column)].rest = ring + offset * ring_radius;
        }
    }
    hang_still();
}

void ClothNet::hang_still() {
    for (Knot& knot : knots_) knot = {knot.rest, knot.rest, {}};
}

void ClothNet::tug(const Vec3& velocity) {
    for (int row = 1; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            knots_[index(row, column)].velocity += velocity * square(gfx::fraction(row, rows - 1));
        }
    }
}

void ClothNet::advance(float delta_s, const glm::mat4& ring_pose, const Vec3& ball_from,
                       const Vec3& ball_to) {
    if (delta_s <= 0) return;
    for (int column = 0; column < columns; ++column) {
        knots_[column].position = ring_pose * glm::vec4(knots_[column].rest, 1);
    }
    constexpr float longest_s = 0.1F;
    constexpr float fastest_ball = 15;
    const float span_s = std::min(delta_s, longest_s);
    const Vec3 ball_velocity = limit_length((ball_to - ball_from) / delta_s, fastest_ball);
    const int steps = static_cast<int>(std::ceil(span_s / net_step_s));
    for (int done = 1; done <= steps; ++done) {
        step(span_s / static_cast<float>(steps), glm::mix(ball_from, ball_to, gfx::fraction(done, steps)),
             ball_velocity);
    }
}

void ClothNet::step(float delta_s, const Vec3& ball, const Vec3& ball_velocity) {
    for (int row = 1; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            Knot& knot = knots_[index(row, column)];
            knot.velocity +=
                ((knot.rest - knot.position) * net_stiffness - knot.velocity * net_damping) * delta_s;
            knot.position += knot.velocity * delta_s;
            push_off_ball(knot, ball, ball_velocity);
            tie(knot, knots_[index(row - 1, column)]);
            tie(knot, knots_[index(row - 1, column + 1)]);
        }
    }
}

void ClothNet::tie(Knot& knot, const Knot& above) {
    const Vec3 cord = knot.position - above.position;
    const float longest = length(knot.rest - above.rest) * net_stretch;
    if (length(cord) <= longest) return;
    // A taut cord throws the knot back, which is what makes the net leap after the ball has gone.
    constexpr float rebound = 0.55F;
    const Vec3 along = direction_of(cord);
    knot.position = above.position + along * longest;
    knot.velocity -= along * ((1 + rebound) * std::max(dot(knot.velocity - above.velocity, along), 0.0F));
}

void ClothNet::push_off_ball(Knot& knot, const Vec3& ball, const Vec3& ball_velocity) const {
    constexpr float cord_clearance_m = 0.025F;
    const float reach = ball_radius_ + cord_clearance_m;
    const Vec3 offset = knot.position - ball;
    if (dot(offset, offset) >= square(reach)) return;
    knot.position = ball + direction_of(offset) * reach;
    knot.velocity = glm::mix(knot.velocity, ball_velocity, net_grip);
}

}  // namespace recess::hoops
