#pragma once

/// The usual tick rate. A game takes it with `using namespace at_120_hz`; the engine asks `GameInfo` instead.
namespace recess::at_120_hz {

inline constexpr int tick_rate = 120;
inline constexpr float tick_s = 1.0F / tick_rate;

/// To the nearest tick. `seconds` is not negative.
constexpr int to_ticks(float seconds) {
    return static_cast<int>((seconds + tick_s / 2) * tick_rate);
}

constexpr float to_seconds(int ticks) {
    return static_cast<float>(ticks) * tick_s;
}

}  // namespace recess::at_120_hz
