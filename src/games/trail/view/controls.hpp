#pragma once

#include <array>

#include "games/trail/rules/events.hpp"
#include "games/trail/view/actions.hpp"
#include "view/controls.hpp"

namespace recess::trail {

/// Carries every tap to the rules, which buffer and repeat them.
class Controls final : public view::Controls {
public:
    Controls(int seat, bool alone) : seat_(seat), alone_(alone) {}

    void read(const input::Devices& devices, const view::Preferences& preferences, float delta_s) override;
    const Value& tick(const Value& state) override;
    const Value& show(const Value& /*state*/, float /*delta_s*/) override { return input_; }
    input::Rumble rumble(const Values& events) const override;

private:
    int seat_;
    bool alone_;
    std::array<input::Latch, all_moves.size()> cross_latches_;
    std::array<input::Latch, all_moves.size()> latches_;
    std::array<bool, all_moves.size()> outweighed_{};  ///< The stick is pushed more another way.
    std::size_t leading_ = 0;
    Value input_ = Value::of(Input{});
};

}  // namespace recess::trail
