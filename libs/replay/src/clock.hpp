#pragma once

#include <cmath>
#include <cstdint>

#include <replay/types.hpp>

namespace replay {

inline constexpr double microseconds_a_second = 1e6;

inline std::int64_t to_microseconds(double seconds) {
    return std::llround(seconds * microseconds_a_second);
}

inline double from_microseconds(std::int64_t microseconds) {
    return static_cast<double>(microseconds) / microseconds_a_second;
}

inline double time_of(Tick tick, double tick_rate) {
    return static_cast<double>(tick) / tick_rate;
}

}  // namespace replay
