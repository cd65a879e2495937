#pragma once

#include <cstdint>
#include <memory>

#include "core/math.hpp"

struct xcb_connection_t;

namespace recess::input {

/// An X11 desktop, for a program with no window. SDL cannot serve here: it misses a pointer that another
/// program moves, as an eye tracker's does.
class Desktop {
public:
    /// Throws an Error if there is none.
    Desktop();

    /// From 0 to 1, from the top left. Throws an Error if the desktop has gone.
    Vec2 pointer() const;

private:
    std::unique_ptr<xcb_connection_t, void (*)(xcb_connection_t*)> connection_;
    std::uint32_t root_ = 0;
    Vec2 size_{};
};

}  // namespace recess::input
