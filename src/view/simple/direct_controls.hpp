#pragma once

// Controls for a game whose Input is only what is being pressed.

#include <array>
#include <memory>
#include <span>

#include "view/controls.hpp"

namespace recess::view {

/// `to_input` takes how far each of `bindings` is pressed, from 0 to 1, and returns the game's Input.
template <auto to_input, const auto& bindings>
class DirectControls final : public Controls {
public:
    void read(const input::Devices& devices, const Preferences& preferences, float /*delta_s*/) override {
        for (std::size_t i = 0; i < bindings.size(); ++i) {
            const input::Binding& action = preferences.keymap[bindings[i]];
            latches_[i].update(action, devices);
            amounts_[i] = action.amount(devices);
        }
    }

    const Value& tick(const Value& /*state*/) override {
        std::array pressed = amounts_;
        for (std::size_t i = 0; i < bindings.size(); ++i) {
            // A tap that was over before this tick, or a toggle that is on, counts in full.
            if (latches_[i].take() && pressed[i] == 0) pressed[i] = 1;
        }
        return input_ = Value::of(to_input(pressed));
    }

    const Value& show(const Value& /*state*/, float /*delta_s*/) override { return input_; }
    input::Rumble rumble(const Values& /*events*/) const override { return {}; }

private:
    std::array<input::Latch, bindings.size()> latches_{};
    std::array<float, bindings.size()> amounts_{};
    Value input_ = Value::of(to_input(amounts_));
};

/// For `Presentation::make_controls`.
template <auto to_input, const auto& bindings>
std::unique_ptr<Controls> direct_controls(const Value& /*setup*/, int /*seat*/) {
    return std::make_unique<DirectControls<to_input, bindings>>();
}

}  // namespace recess::view
