#include "games/orbit/view/controls/helm.hpp"

#include <utility>

#include "games/orbit/view/controls/actions.hpp"

namespace recess::orbit {
namespace {

constexpr float first_pressure = 0.3F;
constexpr float pressure_build_s = 0.3F;
constexpr float counts_to_full = 280;
constexpr float mouse_home = 0.2F;  ///< Within this much of the middle, the mouse's stick returns to it.
constexpr float mouse_return_s = 0.6F;

Vec2 at_most_one(Vec2 way) {
    return way / std::max(length(way), 1.0F);
}

/// Leaves most of a stick's travel for fine aim.
Vec2 eased_tilt(Vec2 tilt) {
    return tilt * mix(0.45F, 1.0F, length(tilt));
}

/// To the right and up, by what `amount` makes of each control of `device` that steers.
template <class Amount>
Vec2 steering_of(const input::Keymap& keymap, input::Device device, Amount amount) {
    const auto most = [&](Action action) {
        float found = 0;
        for (const input::Control control : keymap[binding_of(action)].controls) {
            if (control.device() == device) found = std::max(found, static_cast<float>(amount(control)));
        }
        return found;
    };
    return {most(Action::right) - most(Action::left), most(Action::climb) - most(Action::dive)};
}

/// Toward what is looked at. An eye is never still, so a look that is nearly ahead turns nothing.
Vec2 by_gaze(const view::Eyes& eyes, const Motion& motion) {
    constexpr float focus_m = 150;
    constexpr float rest_angle = 0.025F;
    constexpr float full_angle = 0.35F;
    const Vec3 way = direction_of(eyes.origin + eyes.direction * focus_m - motion.position);
    const Vec2 aside{dot(way, motion.right()), dot(way, motion.top)};
    const float angle = arctangent(length(aside), dot(way, motion.nose));
    return aside / std::max(length(aside), 1e-4F) * ramp(rest_angle, full_angle, angle);
}

}  // namespace

void Helm::read(const input::Devices& devices, const view::Preferences& preferences) {
    const Vec2 sense{1, preferences.invert_look ? -1 : 1};
    const auto amount = [&](input::Control control) { return devices.amount(control); };
    const auto pressed = [&](input::Control control) { return devices.pressed(control); };
    keys_ = steering_of(preferences.keymap, input::Device::desk, amount) * sense;
    tapped_ += steering_of(preferences.keymap, input::Device::desk, pressed) * sense;
    stick_ = at_most_one(steering_of(preferences.keymap, input::Device::pad, amount) * sense *
                         preferences.stick_sensitivity);
    mouse_ = at_most_one(mouse_ + devices.mouse_motion() * Vec2{1, -1} * sense *
                                      (preferences.sensitivity / counts_to_full));
}

Vec2 Helm::steer(const Ship& ship) {
    const Vec2 by_hand = by_keys() + eased_tilt(stick_);
    const bool by_eye = eyes_.tracking != view::Eyes::Tracking::off;
    // A new ship flies straight, whatever was done to the mouse in the wait for it.
    const bool new_ship = std::exchange(life_, ship.lives) != ship.lives;
    if (by_hand != Vec2(0) || by_eye || new_ship || !ship.flying) mouse_ = Vec2(0);
    if (!ship.flying) return Vec2(0);
    if (by_hand != Vec2(0)) return at_most_one(by_hand);
    return eyes_.tracking == view::Eyes::Tracking::live ? by_gaze(eyes_, ship) : by_mouse();
}

Vec2 Helm::by_keys() {
    const Vec2 tapped = glm::sign(std::exchange(tapped_, Vec2(0)));
    for (const int axis : {0, 1}) {
        const float way = keys_[axis] != 0 ? keys_[axis] : tapped[axis];
        const float built = pressure_[axis] * way + (1 - first_pressure) * tick_s / pressure_build_s;
        pressure_[axis] = way * std::clamp(built, first_pressure, 1.0F);
    }
    return pressure_;
}

Vec2 Helm::by_mouse() {
    const float tilt = length(mouse_);
    if (tilt > 0 && tilt < mouse_home)
        mouse_ *= approach(tilt, 0, mouse_home * tick_s / mouse_return_s) / tilt;
    return eased_tilt(mouse_);
}

}  // namespace recess::orbit
