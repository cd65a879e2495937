#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/math.hpp"
#include "input/control.hpp"

namespace recess::input {

/// A control going down or coming up.
struct Edge {
    Control control;
    bool down = false;
};

/// What the keyboard, the mouse and the pad are doing, and what they did since the last frame. A Window
/// writes to it; so can a test.
class Devices {
public:
    /// Forgets the last frame's edges, motion and text.
    void begin_frame();

    /// `amount` is 1 or 0 for a button, and anything between for a trigger or a stick.
    void set(Control control, float amount);
    void press(Control control) { set(control, 1); }
    void release(Control control) { set(control, 0); }
    void release_all(Device device);
    /// In the mouse's own counts, right and down.
    void move_mouse(Vec2 counts);
    /// In pixels from the top left of the picture.
    void point_at(Vec2 pixel) { pointer_ = pixel; }
    void turn_wheel(float notches) { wheel_ += notches; }
    void type(std::string_view text) { text_ += text; }

    float amount(Control control) const;
    bool held(Control control) const;
    /// It went down in this frame, even if it is up again.
    bool pressed(Control control) const;
    /// This frame's, in the order that they happened.
    std::span<const Edge> edges() const { return edges_; }

    Vec2 mouse_motion() const { return mouse_motion_; }
    Vec2 pointer() const { return pointer_; }
    float wheel() const { return wheel_; }
    const std::string& text() const { return text_; }
    Device last_used() const { return last_used_; }

    /// As if nothing else were plugged in, for one of two people who share a machine.
    Devices only(Device device) const;

private:
    struct Touched {
        Control control;
        float amount = 0;
        bool held = false;
    };

    const Touched* find(Control control) const;

    std::vector<Touched> touched_;  ///< Those that are away from rest: a handful at most.
    std::vector<Edge> edges_;
    Vec2 mouse_motion_{};
    Vec2 pointer_{-1, -1};
    float wheel_ = 0;
    std::string text_;
    Device last_used_ = Device::desk;
};

}  // namespace recess::input
