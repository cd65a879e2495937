#include "games/hoops/view/controls/controls.hpp"

#include <algorithm>
#include <utility>

#include "games/hoops/rules/dunk.hpp"
#include "games/hoops/rules/events.hpp"
#include "games/hoops/rules/marks.hpp"

namespace recess::hoops {
namespace {

/// Two fingers never lift together. Letting go of aim cancels a shot only if charge outlasts it by this long.
constexpr float aim_grace_s = 0.09F;

/// Nor do they land together. If pass follows charge within this long, the player never meant to aim.
constexpr float pass_grace_s = 0.1F;

/// A jump or a dash that is pressed this much too soon happens as soon as it can.
constexpr float early_press_s = 0.12F;

/// A stick that can spin a player round in a second is too fast for a target half a metre wide.
constexpr float stick_steering = 0.4F;

bool on_marks(const State& state) {
    return state.phase == Phase::countdown || state.phase == Phase::restart;
}

bool was_touched(const input::Binding& binding, const input::Devices& devices) {
    return std::ranges::any_of(devices.edges(), [&](const auto& edge) { return binding.has(edge.control); });
}

input::Rumble felt(const Event& event, int seat) {
    if (const auto* knockdown = std::get_if<Knockdown>(&event)) {
        if (knockdown->victim == seat) return {1, 0.35F};
        if (knockdown->player == seat) return {0.7F, 0.15F};
    }
    if (const auto* block = std::get_if<Block>(&event);
        block && (block->player == seat || block->victim == seat)) {
        return {0.7F, 0.15F};
    }
    if (const auto* dunk = std::get_if<Dunk>(&event); dunk && dunk->player == seat) return {1, 0.25F};
    if (const auto* basket = std::get_if<Basket>(&event); basket && basket->player == seat)
        return {0.5F, 0.2F};
    if (std::holds_alternative<Scored>(event)) return {0.5F, 0.1F};
    if (const auto* dash = std::get_if<Dash>(&event); dash && dash->player == seat) return {0.3F, 0.1F};
    if (const auto* caught = std::get_if<Catch>(&event); caught && caught->player == seat)
        return {0.3F, 0.06F};
    return {};
}

}  // namespace

Controls::Controls(const Setup& setup, int seat) : setup_(setup), seat_(seat) {}

void Controls::read(const input::Devices& devices, const view::Preferences& preferences, float delta_s) {
    const input::Keymap& keymap = preferences.keymap;
    aim_assist_ = preferences.aim_assist;
    constexpr auto charge = static_cast<std::size_t>(Action::charge);
    const bool was_charging = latches_[charge].held();
    for (std::size_t i = 0; i < latches_.size(); ++i)
        latches_[i].update(keymap[default_bindings[i]], devices);
    if (was_charging && !latches_[charge].held() && !was_touched(keymap[default_bindings[charge]], devices))
        interrupted_ = true;
    for (std::size_t i = 0; i < tilts_.size(); ++i) tilts_[i] = keymap[default_bindings[i]].amount(devices);

    const Vec2 turn = view::look_turn(devices, preferences, delta_s);
    if (target_ == Target::hoop) {
        const float steering = devices.last_used() == input::Device::pad ? stick_steering : 1;
        arc_ = limit_arc(setup_, arc_ + turn * arc_m_per_radian * steering);
    } else if (target_ == Target::none) {
        look_.turn(turn);
    }
}

const Value& Controls::tick(const Value& state) {
    const auto& now = state.as<State>();
    end_toggles(now);
    take_charge(now);
    follow_rules(now);

    auto& input = input_.as<Input>();
    const Vec3 move = limit_length({take_tilt(Action::right) - take_tilt(Action::left), 0,
                                    take_tilt(Action::forward) - take_tilt(Action::back)},
                                   1);
    input.move_right = move.x;
    input.move_forward = move.z;
    input.jump = take_jump(now);
    input.dash = take_dash(now);
    input.pass = take(Action::pass);
    const bool aimed = input.aim;
    input.aim = take_aim();
    // The rules start a charge on a press, so one made on the marks is kept for the whistle.
    input.charge = hold_ == Hold::charge && !on_marks(now);

    const Player& player = now.players[seat_];
    interrupted_ = interrupted_ && player.grip == Grip::aim && player.charge_ticks > 0;
    if (interrupted_) {  // Letting go of aim with charge held is how the rules call off a shot.
        input.aim = !aimed;
        input.charge = true;
    }
    return with_view();
}

const Value& Controls::show(const Value& state, float delta_s) {
    const auto& shown = state.as<State>();
    follow_rules(shown);
    if (target_ == Target::hoop) lock_.pull(look_, hoop_look(setup_, shown, seat_), delta_s);
    if (target_ == Target::ball) lock_.pull(look_, ball_look(setup_, shown, seat_), delta_s);
    return with_view();
}

input::Rumble Controls::rumble(const Values& events) const {
    input::Rumble strongest;
    for (const Event& event : events.as<Event>()) {
        const input::Rumble rumble = felt(event, seat_);
        if (rumble.strength > strongest.strength) strongest = rumble;
    }
    return strongest;
}

float Controls::take_tilt(Action direction) {
    const float tilt = tilts_[static_cast<std::size_t>(direction)];
    const bool tapped = take(direction) && tilt == 0;
    return tapped ? 1 : tilt;
}

/// What was toggled on for the ball ends with it, or the next catch would start another throw.
void Controls::end_toggles(const State& state) {
    const bool has_ball = state.ball.holder == seat_;
    if (!std::exchange(had_ball_, has_ball) || has_ball) return;
    for (const Action action : {Action::aim, Action::charge, Action::pass})
        latches_[static_cast<std::size_t>(action)].end_toggle();
}

void Controls::take_charge(const State& state) {
    // Where the next ball is always on its way, nobody wants to watch the last.
    const bool fed = setup_.challenge == Challenge::shooting || setup_.challenge == Challenge::passing;
    const bool has_ball = fed || state.ball.holder == seat_;
    if (!take(Action::charge)) {
        hold_ = Hold::none;
    } else if (hold_ == Hold::none) {
        hold_ = has_ball ? Hold::charge : Hold::watch_ball;
    } else if (hold_ == Hold::charge && !has_ball) {
        hold_ = Hold::spent;
    } else if (hold_ == Hold::watch_ball && has_ball && can_dunk(setup_, state, seat_)) {
        // Someone who has watched the ball into their hands above the ring has no time to press again.
        hold_ = Hold::charge;
    }
}

bool Controls::take_aim() {
    if (take(Action::aim)) {
        aim_grace_ticks_ = to_ticks(aim_grace_s);
        return true;
    }
    // The grace covers the tick on which charge comes up, so that the rules see it go first.
    const bool was_charging = input_.as<Input>().charge;
    aim_grace_ticks_ = was_charging ? std::max(aim_grace_ticks_ - 1, 0) : 0;
    return aim_grace_ticks_ > 0;
}

bool Controls::take_jump(const State& state) {
    const Player& player = state.players[seat_];
    const bool held = take(Action::jump);
    jump_wait_ticks_ = player.jump_ticks > 0 ? 0 : std::max(jump_wait_ticks_ - 1, 0);
    if (held && !player.grounded) jump_wait_ticks_ = to_ticks(early_press_s);
    return held || jump_wait_ticks_ > 0;
}

bool Controls::take_dash(const State& state) {
    const bool was_held = std::exchange(dash_held_, take(Action::dash));
    if (dash_held_ && !was_held) dash_wait_ticks_ = to_ticks(early_press_s);
    if (dash_wait_ticks_ == 0) return dash_held_ && input_.as<Input>().dash;

    const Player& player = state.players[seat_];
    const bool able = player.grounded && player.dash_ticks == 0 && player.down_ticks == 0 &&
                      player.grip != Grip::aim && !on_marks(state);
    dash_wait_ticks_ = able ? 0 : dash_wait_ticks_ - 1;
    return able;
}

void Controls::follow_rules(const State& state) {
    if (state.resets != resets_) {
        resets_ = state.resets;
        look_ = {.yaw = starting_yaw(setup_, state, seat_)};
        lock_.let_go();
    }

    Target target = Target::none;
    if (hold_ == Hold::watch_ball && state.ball.holder != seat_) target = Target::ball;
    const Player& player = state.players[seat_];
    if (player.grip == Grip::aim) target = Target::hoop;
    if (target_ != Target::hoop) free_look_ = look_;
    if (player.grip == Grip::pass && target_ == Target::hoop && lock_.age_s() < pass_grace_s)
        look_ = free_look_;
    if (target != target_) lock_.let_go();
    target_ = target;

    if (target != Target::hoop) arc_ = starting_arc(setup_, state, seat_, look_);
}

const Value& Controls::with_view() {
    auto& input = input_.as<Input>();
    input.yaw = look_.yaw;
    input.pitch = look_.pitch;
    const Vec2 arc = assisted_arc(setup_, arc_, aim_assist_);
    input.arc_right = arc.x;
    input.arc_long = arc.y;
    return input_;
}

}  // namespace recess::hoops
