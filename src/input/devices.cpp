#include "input/devices.hpp"

#include <algorithm>

namespace recess::input {
namespace {

// Apart, so that a trigger resting on one threshold does not chatter.
constexpr float press_amount = 0.45F;
constexpr float release_amount = 0.3F;

// A knock on the desk should not swap a pad player's prompts.
constexpr float deliberate_mouse_counts = 4;

}  // namespace

void Devices::begin_frame() {
    edges_.clear();
    mouse_motion_ = {};
    wheel_ = 0;
    text_.clear();
}

void Devices::set(Control control, float amount) {
    const bool was_held = held(control);
    const bool is_held = amount > (was_held ? release_amount : press_amount);
    std::erase_if(touched_, [&](const Touched& touched) { return touched.control == control; });
    if (amount > 0) touched_.push_back({control, amount, is_held});

    if (is_held != was_held) edges_.push_back({control, is_held});
    if (is_held && !was_held) last_used_ = control.device();
}

void Devices::release_all(Device device) {
    for (const Touched& touched : std::vector(touched_)) {
        if (touched.control.device() == device) release(touched.control);
    }
}

void Devices::move_mouse(Vec2 counts) {
    mouse_motion_ += counts;
    if (length(mouse_motion_) >= deliberate_mouse_counts) last_used_ = Device::desk;
}

float Devices::amount(Control control) const {
    const Touched* touched = find(control);
    return touched != nullptr ? touched->amount : 0;
}

bool Devices::held(Control control) const {
    const Touched* touched = find(control);
    return touched != nullptr && touched->held;
}

bool Devices::pressed(Control control) const {
    return std::ranges::any_of(edges_,
                               [&](const Edge& edge) { return edge.down && edge.control == control; });
}

Devices Devices::only(Device device) const {
    Devices share = *this;
    const auto foreign = [device](const auto& it) { return it.control.device() != device; };
    std::erase_if(share.touched_, foreign);
    std::erase_if(share.edges_, foreign);
    if (device == Device::pad) share.mouse_motion_ = {};
    share.last_used_ = device;
    return share;
}

const Devices::Touched* Devices::find(Control control) const {
    const auto found = std::ranges::find(touched_, control, &Touched::control);
    return found != touched_.end() ? &*found : nullptr;
}

}  // namespace recess::input
