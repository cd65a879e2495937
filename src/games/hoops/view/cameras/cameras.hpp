#pragma once

#include "games/hoops/rules/state.hpp"
#include "games/hoops/view/animation/performers.hpp"
#include "games/hoops/view/cameras/director.hpp"
#include "gfx/camera.hpp"
#include "view/view.hpp"

namespace recess::hoops {

/// Places the camera, frame by frame. All that it eases moves in match time, so slow motion slows it too.
class Cameras {
public:
    /// `choice.seat` must be in the match if its mode needs one, and `eye` is that seat's. `moment.camera` is
    /// not read.
    gfx::Camera place(const view::CameraChoice& choice, const Moment& moment, const Eye& eye);

private:
    gfx::Camera first_person(const Moment& moment, const Eye& eye);
    gfx::Camera follow(const Moment& moment, int seat);
    gfx::Camera broadcast(const Moment& moment);
    gfx::Camera backdrop(const Moment& moment);

    // These are in television.cpp.
    gfx::Camera directed(const Moment& moment);
    gfx::Camera highlight(const Moment& moment, const State& climax);
    /// `side` is the sign of x where it stands.
    gfx::Camera baseline(const Moment& moment, int end, float side);
    gfx::Camera beside_ring(const Moment& moment, int end, const Vec3& shooter);
    gfx::Camera with_ball(const Moment& moment, int end, const Vec3& shooter);
    gfx::Camera courtside(const Moment& moment, const Vec3& spot);
    gfx::Camera close_up(const Moment& moment, int seat);
    /// `from`, on a jib that lifts it over the heads of whoever comes between it and `subject_`.
    Vec3 over_heads(const Moment& moment, Vec3 from, int star);

    /// How much of the way to its goal an eased thing goes in this frame.
    float share(float half_life_s) const;
    /// Moves `subject_` toward `goal`, with no jolt when the goal leaps.
    void track(const Vec3& goal, float half_life_s);

    view::CameraMode mode_ = view::CameraMode::free;
    int seat_ = nobody;
    float delta_s_ = 0;
    bool snap_ = true;
    float held_s_ = 0;  ///< Since the last snap.
    Director director_;
    Coverage coverage_;

    float dash_kick_ = 0;  ///< 0 to 1.
    float yaw_ = 0;
    float jib_ = 0;  ///< From 0, lowered, to 1.
    Vec3 mark_{};    ///< Where the shot that the director is covering came from.
    Vec3 lead_{};
    Vec3 subject_{};
};

}  // namespace recess::hoops
