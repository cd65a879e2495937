#include "games/duel/view/controls.hpp"

#include "games/duel/rules/body.hpp"

namespace recess::duel {
namespace {

constexpr float metres_per_count = 0.004F;
constexpr Vec2 lowest_mark{-1.4F, 0.04F};
constexpr Vec2 highest_mark{1.4F, 3.4F};

/// A thumb that walks is seldom level, so a stick must be most of the way to a diagonal to jump or crouch.
bool grazed(const input::Binding& binding, const input::Devices& devices) {
    constexpr float firm_amount = 0.62F;
    const float amount = binding.amount(devices);
    return amount > 0 && amount < firm_amount;
}

/// The stick's centre is the opponent's chest, whether they stand, crouch or leap.
Vec2 stick_mark(const Fighter& opponent, Vec2 stick) {
    const Body body = body_of(opponent);
    const Vec2 chest = body.volume(Part::torso).middle();
    const Vec2 end = body.volume(stick.y > 0 ? Part::head : Part::foot).middle();
    return mix<Vec2>(chest, end, ramp(0, 0.85F, std::abs(stick.y))) +
           Vec2(0.3F * stick.x - opponent.position.x, 0);
}

/// Toward the line down the middle of the nearest part. It fades out half a metre away, so a feint stays a
/// feint.
Vec2 pulled(Vec2 aim, const Fighter& opponent, float strength) {
    const Body body = body_of(opponent);
    const Volume& part = body.nearest(aim);
    const Vec2 from(part.capsule.from);
    const Vec2 along = Vec2(part.capsule.to) - from;
    const Vec2 nearest = from + along * ramp(0, dot(along, along) + 1e-6F, dot(aim - from, along));
    return mix<Vec2>(aim, nearest, std::sqrt(strength) * smooth_ramp(0.5F, 0.1F, part.distance_to(aim)));
}

}  // namespace

Controls::Controls(const Setup& setup, int seat) : rules_(setup.rules), seat_(seat) {}

void Controls::read(const input::Devices& devices, const view::Preferences& preferences, float delta_s) {
    for (std::size_t i = 0; i < latches_.size(); ++i)
        latches_[i].update(preferences.keymap[default_bindings[i]], devices);
    jump_grazed_ = grazed(preferences.keymap[binding_of(Action::jump)], devices);
    crouch_grazed_ = grazed(preferences.keymap[binding_of(Action::crouch)], devices);
    pull_ = preferences.aim_assist;
    by_stick_ = devices.last_used() == input::Device::pad;
    read_stick(devices, delta_s);
    mark_ += devices.mouse_motion() * Vec2(1, -1) * (metres_per_count * preferences.sensitivity);
    mark_ = glm::clamp(mark_, lowest_mark, highest_mark);
}

/// The aim lingers where the stick was, which leaves the thumb time to reach a button.
void Controls::read_stick(const input::Devices& devices, float delta_s) {
    using input::Pad;
    constexpr float lingering_s = 0.3F;
    const Vec2 stick{devices.amount(Pad::look_right) - devices.amount(Pad::look_left),
                     devices.amount(Pad::look_up) - devices.amount(Pad::look_down)};
    const bool springing_back = length(stick) < 0.85F * length(stick_) && dot(stick, stick_) >= 0;
    linger_s_ = springing_back ? linger_s_ - delta_s : lingering_s;
    if (!springing_back || linger_s_ <= 0) stick_ = stick;
}

Vec2 Controls::aim(const State& state, bool blocking) {
    const Fighter& opponent = state.fighters[other(seat_)];
    const Vec2 origin{opponent.position.x, 0};
    if (eyes_.tracking == view::Eyes::Tracking::live) {
        mark_ = eyes_.on_stage() - origin;
    } else if (eyes_.tracking == view::Eyes::Tracking::lost) {
        if (last_look_) mark_ = *last_look_ - origin;
    } else if (by_stick_) {
        mark_ = stick_mark(opponent, stick_);
    }
    last_look_ = origin + mark_;
    return blocking || opponent.floored() ? *last_look_ : pulled(*last_look_, opponent, pull_);
}

const Value& Controls::tick(const Value& state) {
    const bool left = latch(Action::left).take();
    input_.walk = static_cast<int>(latch(Action::right).take()) - static_cast<int>(left);
    input_.jump = latch(Action::jump).take() && !jump_grazed_;
    input_.crouch = latch(Action::crouch).take() && !crouch_grazed_;
    input_.block = latch(Action::block).take();
    for (const Attack attack : all_attacks) input_.button(attack) = latch(action_of(attack)).take();
    input_.aim_at(aim(state.as<State>(), input_.block));
    sent_.as<Input>() = input_.discreet(rules_);
    return sent_;
}

const Value& Controls::show(const Value& state, float /*delta_s*/) {
    auto& shown = shown_.as<Input>() = input_;
    shown.aim_at(aim(state.as<State>(), input_.block));
    return shown_;
}

input::Rumble Controls::rumble(const Values& events) const {
    input::Rumble strongest;
    for (const Event& event : events.as<Event>()) {
        const auto* hit = std::get_if<Hit>(&event);
        if (hit == nullptr) continue;
        const float share = hit->blocked ? 0.4F : hit->attacker == seat_ ? 0.6F : 1;
        const float strength = share * mix(0.35F, 1.0F, ramp(5, 35, hit->force));
        if (strength > strongest.strength) strongest = {strength, 0.06F + 0.16F * strength};
    }
    return strongest;
}

}  // namespace recess::duel
