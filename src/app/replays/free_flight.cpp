#include "app/replays/free_flight.hpp"

#include <algorithm>
#include <initializer_list>

#include "ui/ease.hpp"
#include "view/look.hpp"

namespace recess::app {
namespace {

constexpr input::Binding fly_forward{"forward", {input::Key::w, input::Pad::move_up}};
constexpr input::Binding fly_left{"left", {input::Key::a, input::Pad::move_left}};
constexpr input::Binding fly_back{"back", {input::Key::s, input::Pad::move_down}};
constexpr input::Binding fly_right{"right", {input::Key::d, input::Pad::move_right}};
constexpr input::Binding fly_down{"down", {input::Key::q, input::Pad::left_trigger}};
constexpr input::Binding fly_up{"up", {input::Key::e, input::Pad::right_trigger}};
constexpr input::Binding fly_fast{"fast", {input::Key::left_shift}};

/// To the right, up and forward.
Vec3 flight_push(const input::Devices& devices) {
    return {fly_right.amount(devices) - fly_left.amount(devices),
            fly_up.amount(devices) - fly_down.amount(devices),
            fly_forward.amount(devices) - fly_back.amount(devices)};
}

/// One cap with the legends of several controls.
input::Prompt joint_prompt(std::initializer_list<input::Binding> bindings, input::Device device) {
    input::Prompt joint;
    for (const input::Binding& binding : bindings) {
        const input::Prompt one = input::prompt(binding, device);
        joint = {one.shape, joint.legend.empty() ? one.legend : joint.legend + ' ' + one.legend};
    }
    return joint;
}

}  // namespace

void FreeFlight::start_from(const gfx::Camera& camera) {
    camera_ = camera;
    camera_.roll = 0;
    velocity_ = {};
}

void FreeFlight::fly(const input::Devices& devices, const view::Preferences& preferences, bool mouse_looks,
                     float delta_s) {
    constexpr float hurry = 3;
    const float speed = roaming_.speed * (fly_fast.held(devices) ? hurry : 1);

    view::Preferences turning = preferences;
    if (!mouse_looks) turning.sensitivity = 0;
    view::Look look{camera_.yaw, camera_.pitch};
    look.turn(view::look_turn(devices, turning, delta_s));
    camera_.yaw = look.yaw;
    camera_.pitch = look.pitch;

    const Vec3 push = limit_length(flight_push(devices), 1);
    const Vec3 way = right_of(heading(look.yaw)) * push.x + up * push.y + camera_.forward() * push.z;
    velocity_ = ui::follow(velocity_, way * speed, 0.12F, delta_s);
    camera_.position += velocity_ * delta_s;
    camera_.position.y = std::max(camera_.position.y, roaming_.lowest_m);
    // A long lens is hard to fly with.
    camera_.vertical_fov = ui::follow(camera_.vertical_fov, gfx::Camera{}.vertical_fov, 0.3F, delta_s);
}

bool FreeFlight::wanted(const input::Devices& devices) {
    return length(flight_push(devices)) > 0.5F;
}

input::Prompt FreeFlight::move_prompt(input::Device device) {
    if (device == input::Device::pad) return input::prompt(fly_forward, device);
    return joint_prompt({fly_forward, fly_left, fly_back, fly_right}, device);
}

input::Prompt FreeFlight::climb_prompt(input::Device device) {
    return joint_prompt({fly_down, fly_up}, device);
}

}  // namespace recess::app
