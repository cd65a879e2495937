#pragma once

#include <chrono>

namespace recess::net {

/// Seconds on a clock that never goes back. Hosts and clients are told the time and never read it, so that a
/// test can run an hour in a second.
inline double now_s() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

}  // namespace recess::net
