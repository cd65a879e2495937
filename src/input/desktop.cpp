#include "input/desktop.hpp"

#include <xcb/xcb.h>

#include <cstdlib>

#include "core/error.hpp"

namespace recess::input {

Desktop::Desktop() : connection_(xcb_connect(nullptr, nullptr), xcb_disconnect) {
    if (xcb_connection_has_error(connection_.get()) != 0) {
        throw Error(
            "there is no display on which to follow the mouse. Run this from an X11 desktop, or watch "
            "another source");
    }
    const xcb_screen_t& screen = *xcb_setup_roots_iterator(xcb_get_setup(connection_.get())).data;
    root_ = screen.root;
    size_ = {screen.width_in_pixels, screen.height_in_pixels};
}

Vec2 Desktop::pointer() const {
    xcb_connection_t* connection = connection_.get();
    const std::unique_ptr<xcb_query_pointer_reply_t, void (*)(void*)> reply(
        xcb_query_pointer_reply(connection, xcb_query_pointer(connection, root_), nullptr), std::free);
    if (!reply) throw Error("the display has closed");
    return Vec2(reply->root_x, reply->root_y) / size_;
}

}  // namespace recess::input
