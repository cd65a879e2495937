#include "games/trail/view/controls.hpp"

#include <algorithm>

namespace recess::trail {
namespace {

/// How far a stick is pushed, of those that a binding has.
float stick_amount(const input::Binding& binding, const input::Devices& devices) {
    float most = 0;
    for (const input::Control control : binding.controls) {
        const bool stick = control.kind == input::Control::Kind::pad &&
                           control.code >= static_cast<std::uint16_t>(input::Pad::move_left);
        if (stick) most = std::max(most, devices.amount(control));
    }
    return most;
}

}  // namespace

/// A stick gives one move at a time, and keeps to it near a diagonal, where a wobble would be a hop.
void Controls::read(const input::Devices& devices, const view::Preferences& preferences, float /*delta_s*/) {
    constexpr float clear_lead = 1.35F;
    std::array<float, all_moves.size()> pushed{};
    for (std::size_t move = 0; move < latches_.size(); ++move) {
        const input::Binding& binding = preferences.keymap[default_bindings[move]];
        latches_[move].update(binding, devices);
        if (alone_) cross_latches_[move].update(cross_bindings[move], devices);
        pushed[move] = stick_amount(binding, devices);
    }
    const auto most = static_cast<std::size_t>(std::ranges::max_element(pushed) - pushed.begin());
    const bool was_held = latches_[leading_].held();
    if (pushed[most] > (was_held ? clear_lead : 1) * pushed[leading_]) leading_ = most;
    for (std::size_t move = 0; move < latches_.size(); ++move) {
        const float amount = preferences.keymap[default_bindings[move]].amount(devices);
        outweighed_[move] = move != leading_ && pushed[move] > 0 && amount == pushed[move];
    }
}

const Value& Controls::tick(const Value& /*state*/) {
    for (std::size_t move = 0; move < latches_.size(); ++move) {
        const bool by_cross = cross_latches_[move].take();
        input_.as<Input>().held[move] = (latches_[move].take() && !outweighed_[move]) || by_cross;
    }
    return input_;
}

input::Rumble Controls::rumble(const Values& events) const {
    input::Rumble strongest;
    const auto feel = [&](const auto* event, input::Rumble felt) {
        if (event != nullptr && event->racer == seat_ && felt.strength > strongest.strength) strongest = felt;
    };
    for (const Event& event : events.as<Event>()) {
        feel(std::get_if<Bump>(&event), {0.2F, 0.05F});
        feel(std::get_if<Checkpoint>(&event), {0.3F, 0.08F});
        feel(std::get_if<Fall>(&event), {0.5F, 0.3F});
        feel(std::get_if<Finish>(&event), {0.6F, 0.4F});
        feel(std::get_if<Caught>(&event), {0.9F, 0.2F});
    }
    return strongest;
}

}  // namespace recess::trail
