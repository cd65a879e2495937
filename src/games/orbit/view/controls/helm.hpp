#pragma once

#include "games/orbit/rules/state.hpp"
#include "input/devices.hpp"
#include "view/eyes.hpp"
#include "view/preferences.hpp"

namespace recess::orbit {

/// Turns keys, a stick, the mouse or a gaze into `Input::steer`. Keys and the stick overrule the others.
///
/// A key starts gently and builds, so that a tap is a fine correction. The mouse moves a stick that stays
/// where it is put, so that a long turn needs no lifting of it.
class Helm {
public:
    void look(const view::Eyes& eyes) { eyes_ = eyes; }
    void read(const input::Devices& devices, const view::Preferences& preferences);
    /// Call once a tick.
    Vec2 steer(const Ship& ship);

private:
    Vec2 by_keys();
    Vec2 by_mouse();

    view::Eyes eyes_;
    Vec2 keys_{0};      ///< −1, 0 or 1 each way.
    Vec2 tapped_{0};    ///< Likewise, of presses that no tick has seen.
    Vec2 pressure_{0};  ///< What the keys have built up to.
    Vec2 stick_{0};
    Vec2 mouse_{0};  ///< Up to 1 long.
    int life_ = 0;
};

}  // namespace recess::orbit
