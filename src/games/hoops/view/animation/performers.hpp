#pragma once

#include <memory>
#include <span>

#include "games/hoops/view/moment.hpp"
#include "gfx/people/figure.hpp"

namespace recess::hoops {

/// Where a first-person camera goes.
struct Eye {
    Vec3 position{};
    float roll = 0;  ///< As gfx::Camera has it.
};

/// The ball as it is drawn: in its holder's hands, and otherwise where the rules have it.
struct DrawnBall {
    Vec3 position{};
    skeleton::Quat orientation{1, 0, 0, 0};
};

/// Acts a match out: poses the players and the ball, frame by frame. Nothing here affects the rules.
class Performers {
public:
    Performers(const Setup& setup, const Roster& roster);
    ~Performers();

    /// The steadied eye of `seat` in `state`. Ask before `update`, to place the camera that it is given.
    Eye eye(const State& state, int seat) const;

    /// In first person the viewer's hands and ball are placed relative to `moment.camera`.
    void update(const Moment& moment);

    /// By seat, which is also each figure's `body`.
    std::span<const gfx::Figure> figures() const;
    DrawnBall ball() const;

private:
    struct Cast;
    std::unique_ptr<Cast> cast_;
};

}  // namespace recess::hoops
