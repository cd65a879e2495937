#pragma once

#include <glm/mat4x4.hpp>

#include <array>

#include "core/math.hpp"

namespace recess::hoops {

/// A net's knots, each sprung toward where it hangs and tied to the two above it. The ball moves the net, and
/// the net never moves the ball.
class ClothNet {
public:
    static constexpr int columns = 10;
    static constexpr int rows = 6;  ///< The first is hooked on the ring.

    ClothNet(const Vec3& ring, float ring_radius, float ball_radius);

    void hang_still();

    /// `ring_pose` moves the ring from where it rests. The ball is taken to go straight between its two
    /// places.
    void advance(float delta_s, const glm::mat4& ring_pose, const Vec3& ball_from, const Vec3& ball_to);

    /// Snatches the lower knots along `velocity`, as a ball does that drops through.
    void tug(const Vec3& velocity);

    /// Each row is turned half a column from the one above, and `column` wraps round.
    const Vec3& knot(int row, int column) const { return knots_[index(row, column)].position; }

private:
    struct Knot {
        Vec3 rest{};
        Vec3 position{};
        Vec3 velocity{};
    };

    static int index(int row, int column) { return row * columns + column % columns; }

    void step(float delta_s, const Vec3& ball, const Vec3& ball_velocity);
    static void tie(Knot& knot, const Knot& above);
    void push_off_ball(Knot& knot, const Vec3& ball, const Vec3& ball_velocity) const;

    float ball_radius_;
    std::array<Knot, rows * columns> knots_{};
};

}  // namespace recess::hoops
