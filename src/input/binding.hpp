#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "input/devices.hpp"

namespace recess::input {

/// How an action is worked. The player may turn a `hold` into a `toggle`: one press starts it, the next ends
/// it.
enum class Press : std::uint8_t { tap, hold, toggle };

/// The controls that do one thing. Prompts show the first that belongs to the device in use.
struct Binding {
    std::string_view name;  ///< "GAME.ACTION" if it can be rebound, which is its key in the settings file.
    std::array<Control, 4> controls{};
    std::string_view label;  ///< For the controls screen.
    Press press = Press::tap;

    float amount(const Devices& devices) const;
    bool held(const Devices& devices) const;
    bool pressed(const Devices& devices) const;
    bool has(Control control) const;
    bool operator==(const Binding&) const = default;
};

// These cannot be rebound, so that menus always work.
inline constexpr Binding confirm_binding{"confirm", {Key::enter, Key::keypad_enter, Key::space, Pad::south}};
/// Ends a line of text, in which a space is only a space.
inline constexpr Binding enter_binding{"enter", {Key::enter, Key::keypad_enter}};
inline constexpr Binding back_binding{"back", {Key::escape, Pad::east}};
inline constexpr Binding next_tab_binding{"next tab", {Key::page_down, Pad::right_bumper}};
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
    bool held() const { return held_; }
    /// Counts as up until it is pressed afresh.
    void drop() { *this = {}; }
    /// Lets go for the player, if it is a toggle that is on with nobody holding it.
    void end_toggle();

private:
    int holders_ = 0;  ///< How many of the binding's controls were seen going down and are still there.
    bool held_ = false;
    int changes_ = 0;  ///< That ticks have yet to see.
    bool taken_ = false;
};

}  // namespace recess::input
