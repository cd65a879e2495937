#pragma once

#include <array>
#include <string_view>

#include "input/devices.hpp"

namespace recess::input {

/// The controls that do one thing. Prompts show the first that belongs to the device in use.
struct Binding {
    std::string_view name;
    std::array<Control, 4> controls{};

    float amount(const Devices& devices) const;
    bool held(const Devices& devices) const;
    bool pressed(const Devices& devices) const;
    bool has(Control control) const;
};

// The same in every game and menu.
inline constexpr Binding pause_binding{"pause", {Key::escape, Pad::start}};
inline constexpr Binding confirm_binding{"confirm", {Key::enter, Key::keypad_enter, Key::space, Pad::south}};
inline constexpr Binding back_binding{"back", {Key::escape, Pad::east}};
/// Not the buttons that a player may still be mashing as a match ends.
inline constexpr Binding rematch_binding{"rematch", {Key::enter, Key::keypad_enter, Pad::north}};

/// Carries a button from frames to ticks, so that neither a tap nor a gap is lost for being shorter than
/// either.
class Latch {
public:
    /// Call once a frame.
    void update(const Binding& binding, const Devices& devices);
    /// Call once a tick. Goes through the presses and releases, one a tick.
    bool take();
    /// As of the last frame, which ticks may not have caught up with.
    bool held() const { return holders_ > 0; }
    /// Counts as up until it is pressed afresh.
    void drop() { *this = {}; }

private:
    int holders_ = 0;  ///< How many of the binding's controls were seen going down and are still there.
    int changes_ = 0;  ///< That ticks have yet to see.
    bool taken_ = false;
};

}  // namespace recess::input
