#pragma once

#include <vector>

#include "catalog/catalog.hpp"
#include "games/hoops/rules/possession.hpp"
#include "games/hoops/rules/shot.hpp"
#include "games/hoops/view/controls/controls.hpp"

namespace recess::hoops {

/// Seat 0 alone with the real controls and rules, at 60 frames a second, while everyone else stands still.
class Practice {
public:
    static constexpr float frame_s = 2 * tick_s;
    static constexpr float mouse_counts_per_radian = 1 / radians(0.1F);

    /// In play, with the ball, `from_ring` along the floor from the ring.
    explicit Practice(const Vec3& from_ring, std::uint32_t seed = 1)
        : setup_(Value::of(seeded_setup(seed))), state_(rules_.start(setup_)), controls_(setup(), 0) {
        rules_.last_inputs(state_, inputs_);
        state().phase = Phase::live;
        me().position = flat(ring()) + from_ring;
        state().players[1].position = -flat(ring());
        hand_ball_to(0);
        frame();
    }

    const Setup& setup() const { return setup_.as<Setup>(); }
    State& state() { return state_.as<State>(); }
    Player& me() { return state().players[0]; }
    Vec3 ring() const { return hoop_of(setup().court, 0).ring; }
    /// As the last frame showed it.
    const Input& shown() const { return shown_; }
    /// How far the view is to the right of `point`.
    float right_of_point(const Vec3& point) { return wrap_angle(yaw_of(point - me().position) - shown_.yaw); }
    AimGrade grade() { return preview_arc(setup(), state(), 0, {shown_.arc_right, shown_.arc_long}).grade; }

    void hand_ball_to(int seat) {
        for (Player& player : state().players) player.grip = Grip::none;
        give_ball(setup(), state(), seat);
        state().ball.position = carry_spot(setup(), state(), seat);
    }

    /// Moves the mouse as far as would turn a free view by these angles.
    void turn(float to_right, float upward = 0) {
        hands.move_mouse(Vec2{to_right, -upward} * mouse_counts_per_radian);
    }

    void face_ring(float off_to_right = 0, float pitch = 0) {
        turn(off_to_right - right_of_point(ring()), pitch - shown_.pitch);
        frame();
    }

    void frame(int ticks = 2) {
        const float delta_s = to_seconds(std::max(ticks, 1));
        controls_.read(hands, {}, delta_s);
        for (int tick = 0; tick < ticks; ++tick) {
            *static_cast<Input*>(inputs_[0]) = controls_.tick(state_).as<Input>();
            rules_.step(setup_, state_, inputs_, events_);
            for (const Event& event : events_.as<Event>()) history_.push_back(event);
        }
        shown_ = controls_.show(state_, delta_s).as<Input>();
        hands.begin_frame();
    }

    void wait(float seconds) {
        for (int i = 0; i < to_ticks(seconds) / 2; ++i) frame();
    }

    template <class Kind>
    bool happened() const {
        return std::ranges::any_of(history_,
                                   [](const Event& event) { return std::holds_alternative<Kind>(event); });
    }

    input::Devices hands;

private:
    /// Reading the data files would take longer than the practice does.
    static Setup seeded_setup(std::uint32_t seed) {
        static const Value read = catalog::game("hoops").make_setup({.named = {{"team-size", "1"}}});
        Setup setup = read.as<Setup>();
        setup.seed = seed;
        return setup;
    }

    const Rules& rules_ = catalog::game("hoops");
    Value setup_;
    Value state_;
    Values inputs_{sizeof(Input), max_players};
    Values events_{sizeof(Event), Events::capacity()};
    Controls controls_;
    Input shown_;
    std::vector<Event> history_;
};

}  // namespace recess::hoops
