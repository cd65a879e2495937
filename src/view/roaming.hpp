#pragma once

namespace recess::view {

/// How a free camera gets about a game's world. As it comes, it suits one of a person's size, with a floor.
struct Roaming {
    float speed = 7;  ///< In m/s, without hurrying.
    float lowest_m = 0.15F;
};

}  // namespace recess::view
