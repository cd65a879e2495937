#pragma once

#include "input/devices.hpp"
#include "view/preferences.hpp"

namespace recess::view {

/// How far the mouse and the right stick turn a view in this frame: radians to the right, and up.
Vec2 look_turn(const input::Devices& devices, const Preferences& preferences, float delta_s);

/// Where a head points.
struct Look {
    float yaw = 0;
    float pitch = 0;

    static Look along(const Vec3& direction) { return {yaw_of(direction), pitch_of(direction)}; }

    /// By radians to the right and up, stopping just short of straight up and down.
    void turn(Vec2 by);
    /// The turn that would face `other`, the short way round.
    Vec2 turn_to(const Look& other) const { return {wrap_angle(yaw - other.yaw), other.pitch - pitch}; }
};

/// The share of a gap that is closed in `delta_s` by something that halves it every `half_life_s`, whatever
/// the frame rate.
float ease_share(float half_life_s, float delta_s);

}  // namespace recess::view
