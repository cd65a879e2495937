#include "games/duel/rules/movement.hpp"

#include "games/duel/rules/moves.hpp"

namespace recess::duel {
namespace {

/// A lunge starts a little before the limb does, and ends when the limb is straight.
constexpr int lunge_lead_ticks = 8;

float walking_speed(const MovementTuning& movement, const Fighter& fighter) {
    if (fighter.crouching) return 0;
    const float speed = fighter.input.walk == fighter.facing ? movement.forward_speed : movement.back_speed;
    return static_cast<float>(fighter.input.walk) * speed * (fighter.blocking ? 0.5F : 1.0F);
}

/// It stops where the limb has room to straighten.
float lunge_speed(const Setup& setup, const Fighter& fighter) {
    const Move& move = setup.moves[fighter.strike.move];
    const float close_enough_m = is_foot(move.limb) ? 1.05F : mix(0.85F, 0.98F, move.spine);
    const Timing timing = timing_of(setup, move);
    const int first = timing.release - lunge_lead_ticks;
    if (fighter.act_ticks <= first || fighter.act_ticks > timing.extended) return 0;
    if (fighter.crouching || fighter.strike.contact != Contact::none) return 0;
    const float room = std::max(fighter.to_local(fighter.strike.target).x - close_enough_m, 0.0F);
    return std::min(move.lunge / to_seconds(timing.extended - first), room / tick_s);
}

void steer(const Setup& setup, Fighter& fighter, bool willing) {
    const MovementTuning& movement = setup.tuning.movement;
    float& speed = fighter.velocity.x;
    if (fighter.act == Act::free) {
        speed =
            approach(speed, willing ? walking_speed(movement, fighter) : 0, movement.acceleration * tick_s);
    } else if (fighter.act == Act::dash) {
        speed = approach(speed, 0, 0.7F * movement.dash_speed / movement.dash_s * tick_s);
    } else {
        speed = approach(speed, 0, movement.friction * tick_s);
    }
    if (fighter.act == Act::strike)
        fighter.position.x += lunge_speed(setup, fighter) * fighter.sign() * tick_s;
}

}  // namespace

void move_fighter(const Setup& setup, Fighter& fighter, int seat, bool willing, Events& events) {
    if (!fighter.airborne()) {
        steer(setup, fighter, willing);
        fighter.position.x += fighter.velocity.x * tick_s;
        return;
    }
    const float fall = setup.tuning.movement.gravity * tick_s;
    fighter.position += (fighter.velocity - Vec2(0, fall / 2)) * tick_s;
    fighter.velocity.y -= fall;
    if (fighter.position.y > 0) return;
    fighter.position.y = fighter.velocity.y = 0;
    fighter.form.hips.y -= 0.12F;  // The knees give, and the form finds its own way back.
    events.push_back(Land{seat, fighter.floored()});
}

// The room that a fighter takes is an ellipse, so one who lands on the other slides off.
void keep_apart(const Setup& setup, State& state) {
    const MovementTuning& movement = setup.tuning.movement;
    const float wall = setup.tuning.match.half_width;
    auto& [first, second] = state.fighters;
    for (Fighter& fighter : state.fighters) fighter.position.x = std::clamp(fighter.position.x, -wall, wall);

    const Vec2 gap = second.position - first.position;
    const float room =
        movement.body_width * std::sqrt(std::max(1 - square(gap.y / movement.body_height), 0.0F));
    if (std::abs(gap.x) >= room) return;
    // Exactly level happens at a wall, and the one on the floor keeps the corner.
    const float way = std::copysign(1.0F, gap.x != 0 ? gap.x : -gap.y * first.position.x);
    const float middle =
        std::clamp((first.position.x + second.position.x) / 2, room / 2 - wall, wall - room / 2);
    first.position.x = middle - way * room / 2;
    second.position.x = middle + way * room / 2;
}

}  // namespace recess::duel
