#pragma once

#include <cmath>

#include "core/math.hpp"

namespace recess::ui {

/// Starts fast and settles at 1, as `t` goes from 0 to 1.
constexpr float ease_out(float t) {
    const float left = 1 - std::clamp(t, 0.0F, 1.0F);
    return 1 - left * left * left;
}

/// `ease_out` that overshoots by a tenth on the way.
constexpr float ease_pop(float t) {
    constexpr float overshoot = 1.7F;
    const float left = 1 - std::clamp(t, 0.0F, 1.0F);
    return 1 - left * left * ((overshoot + 1) * left - overshoot);
}

/// The opacity of something that lasts `life_s`: in quickly, out more gently, and 0 before and after.
constexpr float presence(float age_s, float life_s) {
    return ramp(0, 0.08F, age_s) * ramp(life_s, life_s - 0.25F, age_s);
}

/// Closes all but 1/e of the gap to `target` every `lag_s`, at any frame rate.
template <class T>
T follow(const T& value, const T& target, float lag_s, float delta_s) {
    return recess::mix(target, value, std::exp(-delta_s / lag_s));
}

}  // namespace recess::ui
