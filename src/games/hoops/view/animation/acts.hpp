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
}  // namespace with_ball

namespace without_ball {
void free(Poser& poser);
void guard(Poser& poser);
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
void triumph(Poser& poser);
}  // namespace first_person

}  // namespace recess::hoops
