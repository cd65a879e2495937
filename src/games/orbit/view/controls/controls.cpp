#include "games/orbit/view/controls/controls.hpp"

#include "games/orbit/view/controls/actions.hpp"
#include "games/orbit/view/controls/shot.hpp"

namespace recess::orbit {
namespace {

/// The aim is sent only this near to a launch, which keeps packets and replays small, and still covers a few
/// lost inputs.
constexpr int aiming_ticks = 8;

struct Jolt {
    int seat;

    input::Rumble of(int ship, input::Rumble rumble) const { return ship == seat ? rumble : input::Rumble{}; }

    input::Rumble operator()(const Fire& fire) const { return of(fire.ship, {0.18F, 0.05F}); }
    input::Rumble operator()(const Hit& hit) const {
        return hit.ship == seat ? input::Rumble{hit.shielded ? 0.5F : 0.75F, 0.15F}
                                : of(hit.attacker, {0.3F, 0.06F});
    }
    input::Rumble operator()(const Kill& kill) const {
        return kill.ship == seat ? input::Rumble{1, 0.5F} : of(kill.attacker, {0.55F, 0.2F});
    }
    input::Rumble operator()(const Crash& crashed) const { return of(crashed.ship, {1, 0.5F}); }
    input::Rumble operator()(const Bump& bump) const {
        return of(bump.ship, {mix(0.3F, 0.9F, ramp(8, 60, bump.speed)), 0.2F});
    }
    input::Rumble operator()(const auto& /*other*/) const { return {}; }
};

}  // namespace

void Controls::read(const input::Devices& devices, const view::Preferences& preferences, float /*delta_s*/) {
    helm_.read(devices, preferences);
    fire_.update(preferences.keymap[binding_of(Action::fire)], devices);
    boost_.update(preferences.keymap[binding_of(Action::boost)], devices);
    brake_.update(preferences.keymap[binding_of(Action::brake)], devices);
    coast_.update(preferences.keymap[binding_of(Action::coast)], devices);
    assist_ = preferences.aim_assist;
}

const Value& Controls::tick(const Value& state) {
    const auto& now = state.as<State>();
    const Ship& ship = now.ships[seat_];
    auto& input =
        input_.as<Input>() = {.steer = helm_.steer(ship), .fire = fire_.take(), .engine = take_engine()};
    if (const auto shot = input.fire ? line_up_shot(setup_, now, seat_, assist_) : std::nullopt) {
        input.steer = assisted_steering(ship, *shot, input.steer, assist_);
        if (ship.reload_ticks <= aiming_ticks) input.aim = shot->aim;
    }
    if (!ship.flying) {
        for (input::Latch* latch : {&fire_, &boost_, &brake_, &coast_}) latch->end_toggle();
    }
    return input_;
}

Engine Controls::take_engine() {
    const bool boosts = boost_.take();
    const bool brakes = brake_.take();
    const bool coasts = coast_.take();
    if (boosts) return Engine::boost;
    if (brakes) return Engine::brake;
    return coasts ? Engine::off : Engine::cruise;
}

input::Rumble Controls::rumble(const Values& events) const {
    input::Rumble strongest;
    for (const Event& event : events.as<Event>()) {
        const input::Rumble felt = std::visit(Jolt{seat_}, event);
        if (felt.strength > strongest.strength) strongest = felt;
    }
    return strongest;
}

}  // namespace recess::orbit
