#pragma once

#include "core/math.hpp"

namespace recess::input {

/// The desktop, for a program with no window.
class Desktop {
public:
    /// Throws an Error if there is none on which the pointer can be followed.
    Desktop();
    ~Desktop();
    Desktop(const Desktop&) = delete;
    Desktop& operator=(const Desktop&) = delete;

    /// From 0 to 1, from the top left of the first screen.
    Vec2 pointer() const;
};

}  // namespace recess::input
