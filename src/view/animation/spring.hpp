#pragma once

#include <cmath>

#include "core/math.hpp"

namespace recess::view {

struct Springiness {
    float hertz = 4;    ///< Undamped. Without bounce, a step is nine tenths done after 0.62 / hertz seconds.
    float damping = 1;  ///< 1 settles soonest without overshooting; less bounces.
};

/// A value that chases a target. It is solved exactly, so any frame rate gives the same path.
template <class T>
struct Spring {
    T value{};
    T velocity{};

    const T& follow(const T& target, Springiness springiness, float delta_s) {
        // The gap is e^(−decay t) (gap cos wt + (velocity + decay gap) / w sin wt). Critical damping is the
        // limit as w goes to 0, which stopping just short of it gives without a second formula.
        const float damping = std::min(springiness.damping, 0.9999F);
        const float natural = 2 * pi * springiness.hertz;
        const float decay = natural * damping;
        const float w = natural * std::sqrt(1 - square(damping));
        const float fade = std::exp(-decay * delta_s);
        const float along = fade * std::cos(w * delta_s);
        const float across = fade * std::sin(w * delta_s) / w;
        const T gap = value - target;
        value = target + gap * along + (velocity + gap * decay) * across;
        velocity = velocity * along - (velocity * decay + gap * square(natural)) * across;
        return value;
    }
};

/// Chases an angle the short way round.
inline float follow_angle(Spring<float>& spring, float target, Springiness springiness, float delta_s) {
    spring.value = target + wrap_angle(spring.value - target);
    return spring.follow(target, springiness, delta_s);
}

}  // namespace recess::view
