#pragma once

#include "core/value.hpp"
#include "input/devices.hpp"
#include "input/pads.hpp"
#include "view/eyes.hpp"
#include "view/look.hpp"

namespace recess::view {

/// Turns a player's hands into one seat's Input. A frame calls `read`, then `tick` for each tick that is due,
/// and then `show`.
class Controls {
public:
    virtual ~Controls() = default;

    /// Comes before `read`, in a game whose Presentation `uses_gaze`.
    virtual void look(const Eyes& /*eyes*/) {}
    virtual void read(const input::Devices& devices, const Preferences& preferences, float delta_s) = 0;
    /// The Input with which to step `state`.
    virtual const Value& tick(const Value& state) = 0;
    /// The Input for a Frame of the blended `state`, so that looking never waits for a tick, and whatever is
    /// locked on to holds still on the screen.
    virtual const Value& show(const Value& state, float delta_s) = 0;

    /// What the seat feels of `events`.
    virtual input::Rumble rumble(const Values& events) const = 0;
};

}  // namespace recess::view
