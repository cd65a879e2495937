#pragma once

// The geometry of locking on.

#include "games/hoops/rules/state.hpp"
#include "view/look.hpp"

namespace recess::hoops {

/// How far the arc moves in the ring's plane for each radian that the view would have turned. It is the same
/// from every distance and side, and about 15° fills the green.
inline constexpr float arc_m_per_radian = 1.7F;

/// The view that frames the ring which `seat` attacks, and the arc above it.
view::Look hoop_look(const Setup& setup, const State& state, int seat);

/// The view that faces the ball, or whoever carries it.
view::Look ball_look(const Setup& setup, const State& state, int seat);

/// Where the arc starts for someone who begins to aim while facing `look`: an Input's `arc_right` and
/// `arc_long`.
Vec2 starting_arc(const Setup& setup, const State& state, int seat, const view::Look& look);

/// `arc` within the rules' limit.
Vec2 limit_arc(const Setup& setup, Vec2 arc);

/// `arc` drawn toward the ring, most where it is nearest, so that the whole range can still be reached. At a
/// `strength` of 1 the green is about twice as wide.
Vec2 assisted_arc(const Setup& setup, Vec2 arc, float strength);

/// Swings a view onto a moving target, and then holds it there.
class LockOn {
public:
    /// Call every frame for as long as the lock lasts.
    void pull(view::Look& look, const view::Look& target, float delta_s);
    void let_go() { *this = {}; }
    float age_s() const { return age_s_; }

private:
    Vec2 first_gap_{};
    float age_s_ = -1;
};

}  // namespace recess::hoops
