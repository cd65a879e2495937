#pragma once

// How a match sounds at any speed of playback, and who sounds like what.

#include <cstdint>

#include "core/math.hpp"
#include "core/random.hpp"
#include "core/roster.hpp"

namespace recess::view {

/// Whether a frame's events should be heard. In reverse, or much faster than life, they would be a clatter.
constexpr bool is_audible(float delta_s, float real_delta_s) {
    constexpr float fastest = 2.5F;
    constexpr float slack_s = 1.0F / 60;
    return delta_s >= 0 && delta_s <= fastest * real_delta_s + slack_s;
}

/// Slow motion deepens a sound.
constexpr float slowed_pitch(float delta_s, float real_delta_s) {
    return mix(0.65F, 1.0F, ramp(0.1F, 0.7F, real_delta_s > 0 ? delta_s / real_delta_s : 1));
}

/// Each character keeps one voice.
constexpr float voice_pitch(const Seat& seat) {
    return Random::stream(1, static_cast<std::uint32_t>(seat.look)).between(0.75F, 1.25F);
}

}  // namespace recess::view
