#pragma once

// The poses. Each is a function of the moment alone; easing from one to the next is the Performer's job.

#include "games/hoops/view/animation/poser.hpp"

namespace recess::hoops {

/// How an act is played.
struct Staging {
    void (*pose)(Poser&) = nullptr;
    /// Moves the hands and the ball to where they look best from inside the head. May be null.
    void (*first_person)(Poser&) = nullptr;
    float ease_in_s = 0;
    view::Carriage carriage;
};

Staging staging_of(Act act);

namespace with_ball {
void gather(Poser& poser);
void dribble(Poser& poser);
void hold(Poser& poser);
void aim(Poser& poser);
void charge(Poser& poser);
void shoot(Poser& poser);
void wind_up(Poser& poser);
void pass(Poser& poser);
void dunk(Poser& poser);
void slam(Poser& poser);

/// Bounces the ball from `top`, where its centre is at the start of the cycle, with the right hand.
void bounce_from(Poser& poser, const Vec3& top);
/// Where a dunk lets the ball go. Set the leap first.
inline Vec3 dunk_spot(const Poser& poser) {
    return poser.interest - poser.posture.leap + up * (2 * poser.ball_radius);
}
/// How far the ball has come from being cocked to `dunk_spot`.
constexpr float dunk_whip(float progress) {
    return square(ramp(0.5F, 1, progress));
}
}  // namespace with_ball

namespace without_ball {
void free(Poser& poser);
void hope(Poser& poser);
void dread(Poser& poser);
void guard(Poser& poser);
void leap(Poser& poser);
void coil(Poser& poser);
void dash(Poser& poser);
void block(Poser& poser);
void swat(Poser& poser);
void reach(Poser& poser);
void call(Poser& poser);
void down(Poser& poser);
void triumph(Poser& poser);
void applaud(Poser& poser);
void sulk(Poser& poser);
}  // namespace without_ball

namespace first_person {
void run(Poser& poser);
void guard(Poser& poser);
void leap(Poser& poser);
void applaud(Poser& poser);
void gather(Poser& poser);
void dribble(Poser& poser);
void hold(Poser& poser);
void aim(Poser& poser);
void shoot(Poser& poser);
void wind_up(Poser& poser);
void pass(Poser& poser);
void dunk(Poser& poser);
void slam(Poser& poser);
void dash(Poser& poser);
void block(Poser& poser);
void swat(Poser& poser);
void reach(Poser& poser);
void call(Poser& poser);
void down(Poser& poser);
void triumph(Poser& poser);

/// 0 looking ahead, and 1 looking at the feet.
constexpr float downward(float pitch) {
    return smooth_ramp(radians(-25), radians(-75), pitch);
}

/// Comes before any act: keeps the trunk behind the feet, and leans it back as the camera looks down, to show
/// its front and not the neck.
void make_room(Poser& poser);

/// Sends each shoulder after its hand, by a way that stays below the picture.
skeleton::Shoulders shoulders(const skeleton::Rig& rig, const skeleton::Stance& stance,
                              const OwnEyes& viewpoint);
}  // namespace first_person

}  // namespace recess::hoops
