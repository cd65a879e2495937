#include "input/binding.hpp"

#include <algorithm>

namespace recess::input {

float Binding::amount(const Devices& devices) const {
    float most = 0;
    for (const Control control : controls) most = std::max(most, devices.amount(control));
    return most;
}

bool Binding::held(const Devices& devices) const {
    return std::ranges::any_of(controls, [&](Control control) { return devices.held(control); });
}

bool Binding::pressed(const Devices& devices) const {
    return std::ranges::any_of(controls, [&](Control control) { return devices.pressed(control); });
}

bool Binding::has(Control control) const {
    return std::ranges::find(controls, control) != controls.end();
}

void Latch::update(const Binding& binding, const Devices& devices) {
    const auto set_holders = [&](int holders) {
        const bool went_down = holders > 0 && holders_ == 0;
        const bool now_held = binding.press == Press::toggle ? held_ != went_down : holders > 0;
        if (now_held != held_) ++changes_;
        held_ = now_held;
        holders_ = holders;
    };
    for (const Edge& edge : devices.edges()) {
        if (binding.has(edge.control)) set_holders(std::max(0, holders_ + (edge.down ? 1 : -1)));
    }
    // It may have come up in a frame that went to a menu.
    if (!binding.held(devices)) set_holders(0);
}

void Latch::end_toggle() {
    if (!held_ || holders_ > 0) return;
    held_ = false;
    ++changes_;
}

bool Latch::take() {
    if (changes_ > 0) {
        --changes_;
        taken_ = !taken_;
    }
    return taken_;
}

}  // namespace recess::input
