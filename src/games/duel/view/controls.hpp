#pragma once

#include <optional>

#include <array>

#include "games/duel/rules/events.hpp"
#include "games/duel/view/actions.hpp"
#include "view/controls.hpp"

namespace recess::duel {

/// An eye follows its opponent by itself, so the mouse and the stick aim relative to the opponent too. The
/// mouse moves the aim; the stick places it, up for the head and down for the feet.
class Controls final : public view::Controls {
public:
    Controls(const Setup& setup, int seat);

    void look(const view::Eyes& eyes) override { eyes_ = eyes; }
    void read(const input::Devices& devices, const view::Preferences& preferences, float delta_s) override;
    const Value& tick(const Value& state) override;
    /// This one always holds the aim, and never leaves the machine.
    const Value& show(const Value& state, float delta_s) override;
    input::Rumble rumble(const Values& events) const override;

private:
    void read_stick(const input::Devices& devices, float delta_s);
    Vec2 aim(const State& state, bool blocking);
    input::Latch& latch(Action action) { return latches_[static_cast<std::size_t>(action)]; }

    RuleSet rules_;
    int seat_;
    std::array<input::Latch, default_bindings.size()> latches_;
    view::Eyes eyes_;
    bool by_stick_ = false;
    bool jump_grazed_ = false;
    bool crouch_grazed_ = false;
    Vec2 stick_{};
    float linger_s_ = 0;  ///< Left before the aim follows a stick that was let go.
    Vec2 mark_{0, 1.5F};  ///< Along x from the opponent, and up from the floor.
    std::optional<Vec2> last_look_;
    float pull_ = 0;
    Input input_;
    Value sent_ = Value::of(Input{});
    Value shown_ = sent_;
};

}  // namespace recess::duel
