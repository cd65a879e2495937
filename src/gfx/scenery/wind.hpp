#pragma once

// Wind is for the eye and the ear alone. It depends on nothing but the time, so flags and sound agree on
// every machine and in every replay.

#include <cmath>

#include "core/math.hpp"
#include "core/random.hpp"

namespace recess::gfx {

/// The way that it blows.
inline constexpr Vec3 downwind{-0.8F, 0, -0.6F};

/// From 0 in a lull to 1 at the height of the strongest gust. One comes about every nine seconds, rises in
/// little over one, and dies away in three or four.
inline float gust_at(float time_s) {
    constexpr float period_s = 9;
    const float cycle = std::floor(time_s / period_s);
    Random random = Random::stream(static_cast<std::uint32_t>(static_cast<int>(cycle)), 0);
    const float age_s = time_s - cycle * period_s - random.between(0, 2.5F);
    const float strength = random.between(0.55F, 1);
    const float buffeting = 0.9F + 0.1F * sine(4.3F * age_s);
    return strength * buffeting * smooth_ramp(0, 1.3F, age_s) * smooth_ramp(6.4F, 2.4F, age_s);
}

}  // namespace recess::gfx
