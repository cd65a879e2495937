#include "view/look.hpp"

#include <cmath>

namespace recess::view {
namespace {

constexpr float turn_per_mouse_count = radians(0.1F);
constexpr Vec2 full_stick_turn_per_s{radians(260), radians(160)};
constexpr float steepest_pitch = radians(85);

}  // namespace

Vec2 look_turn(const input::Devices& devices, const Preferences& preferences, float delta_s) {
    using input::Pad;
    const Vec2 stick{devices.amount(Pad::look_right) - devices.amount(Pad::look_left),
                     devices.amount(Pad::look_up) - devices.amount(Pad::look_down)};
    // Squaring the tilt leaves most of the stick's travel for fine aim.
    const Vec2 by_stick = stick * length(stick) * full_stick_turn_per_s * delta_s;
    const Vec2 by_mouse = devices.mouse_motion() * Vec2{1, -1} * turn_per_mouse_count;
    return (by_stick * preferences.stick_sensitivity + by_mouse * preferences.sensitivity) *
           Vec2{1, preferences.invert_look ? -1 : 1};
}

void Look::turn(Vec2 by) {
    yaw = wrap_angle(yaw - by.x);
    pitch = std::clamp(pitch + by.y, -steepest_pitch, steepest_pitch);
}

float ease_share(float half_life_s, float delta_s) {
    return 1 - std::exp2(-std::abs(delta_s) / half_life_s);
}

}  // namespace recess::view
