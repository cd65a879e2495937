#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "net/wire/bits.hpp"

namespace recess::net {

/// Each target defines this.
void fuzz(Bytes bytes);

inline void require(bool promise) {
    if (!promise) std::abort();
}

}  // namespace recess::net
