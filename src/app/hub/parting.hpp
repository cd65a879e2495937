#pragma once

// Whatever talks to a hub waits, as it is destroyed, for its last words to get out. That takes seconds if the
// hub is silent, so the game does it beside the frame.

#include <functional>

namespace recess::app {

/// Runs `parting` on a thread of its own. The calling thread waits for it before it ends.
void part_aside(std::function<void()> parting);

/// For a smart pointer to something whose destructor uses nothing but itself.
struct DeleteAside {
    template <class T>
    void operator()(T* owned) const {
        part_aside([owned] { delete owned; });
    }
};

}  // namespace recess::app
