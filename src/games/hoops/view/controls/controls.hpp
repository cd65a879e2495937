#pragma once

#include <array>
#include <cstdint>

#include "games/hoops/rules/state.hpp"
#include "games/hoops/view/actions.hpp"
#include "games/hoops/view/controls/aiming.hpp"
#include "view/controls.hpp"

namespace recess::hoops {

/// The view is locked on the hoop exactly while the rules say that the player aims, so the two cannot
/// disagree. Until then the arc follows the view, ready for a shot to begin on any tick.
class Controls final : public view::Controls {
public:
    Controls(const Setup& setup, int seat);

    void read(const input::Devices& devices, const view::Preferences& preferences, float delta_s) override;
    const Value& tick(const Value& state) override;
    const Value& show(const Value& state, float delta_s) override;
    input::Rumble rumble(const Values& events) const override;

private:
    /// What the charge button is being held for, which is settled when it goes down.
    enum class Hold : std::uint8_t { none, charge, watch_ball, spent };
    enum class Target : std::uint8_t { none, hoop, ball };

    bool take(Action action) { return latches_[static_cast<std::size_t>(action)].take(); }
    float take_tilt(Action direction);
    void end_toggles(const State& state);
    void take_charge(const State& state);
    bool take_aim();
    bool take_jump(const State& state);
    bool take_dash(const State& state);
    void follow_rules(const State& state);
    const Value& with_view();

    Setup setup_;
    int seat_;
    Value input_ = Value::of(Input{});
    std::array<input::Latch, default_bindings.size()> latches_{};
    std::array<float, 4> tilts_{};  ///< Of the four directions, which are the first actions.
    view::Look look_;
    Vec2 arc_{};
    Hold hold_ = Hold::none;
    Target target_ = Target::none;
    LockOn lock_;
    float aim_assist_ = 0;
    bool had_ball_ = false;
    int aim_grace_ticks_ = 0;
    int jump_wait_ticks_ = 0;
    int dash_wait_ticks_ = 0;
    bool dash_held_ = false;
    bool interrupted_ = false;  ///< Charge came up unseen, behind a menu or another window.
    view::Look free_look_;      ///< As it was when the hoop took the view.
    int resets_ = -1;
};

}  // namespace recess::hoops
