#include "games/orbit/rules/collisions.hpp"

#include "games/orbit/rules/flight.hpp"
#include "physics/spheres.hpp"

namespace recess::orbit {
namespace {

constexpr float restitution = 0.3F;
constexpr float skin = 0.05F;  ///< Left between two things that have met, so that rounding cannot join them.

struct Touch {
    float share = 2;  ///< Of the tick.
    int index = nobody;

    void consider(std::optional<float> other_share, int other) {
        if (other_share && *other_share < share) *this = {*other_share, other};
    }
};

Touch first_globe(const Sky& sky, const Vec3& from, const Vec3& to, float radius) {
    Touch first;
    for (int i = 0; i < std::ssize(sky.globes()); ++i) {
        const Globe& globe = sky.globes()[i];
        first.consider(
            physics::first_touch(from - globe.position, to - globe.after(tick_s), globe.radius + radius), i);
    }
    return first;
}

void meet_globes(const Battle& battle, const Sky& sky, int ship, const Vec3& start) {
    Motion& motion = battle.state.ships[ship];
    const float radius = battle.setup.tuning.ship.radius;
    const Touch touch = first_globe(sky, start, motion.position, radius);
    if (touch.index == nobody) return;

    const Globe& globe = sky.globes()[touch.index];
    const Vec3 normal =
        direction_of(mix(start, motion.position, touch.share) - globe.after(touch.share * tick_s));
    motion.position = globe.after(tick_s) + normal * (globe.radius + radius + skin);
    if (!sky.is_asteroid(touch.index)) return crash(battle, ship, touch.index);
    const float closing = std::max(dot(globe.velocity - motion.velocity, normal), 0.0F);
    motion.velocity += normal * (closing * (1 + restitution));
    suffer_bump(battle, ship, closing);
}

void meet_each_other(const Battle& battle, const Starts& starts, int first, int second) {
    Motion& a = battle.state.ships[first];
    Motion& b = battle.state.ships[second];
    const float radius = battle.setup.tuning.ship.radius;
    const auto share =
        physics::first_touch(starts[first] - starts[second], a.position - b.position, 2 * radius);
    if (!share) return;

    const Vec3 at_a = mix(starts[first], a.position, *share);
    const Vec3 at_b = mix(starts[second], b.position, *share);
    const Vec3 normal = direction_of(at_a - at_b);
    a.position = mix(at_a, at_b, 0.5F) + normal * (radius + skin);
    b.position = mix(at_a, at_b, 0.5F) - normal * (radius + skin);
    // Their masses are equal, so each takes half of the change.
    const float closing = std::max(dot(b.velocity - a.velocity, normal), 0.0F) / 2;
    a.velocity += normal * (closing * (1 + restitution));
    b.velocity -= normal * (closing * (1 + restitution));
    suffer_bump(battle, first, closing);
    suffer_bump(battle, second, closing);
}

Touch first_enemy(const Battle& battle, const Starts& starts, const Vec3& from, const Torpedo& torpedo) {
    const auto& ships = battle.state.ships;
    const float reach = battle.setup.tuning.ship.radius + battle.setup.tuning.torpedo.radius;
    Touch first;
    for (int i = 0; i < std::ssize(ships); ++i) {
        if (!ships[i].flying || !are_enemies(ships[i], ships[torpedo.owner])) continue;
        first.consider(physics::first_touch(from - starts[i], torpedo.position - ships[i].position, reach),
                       i);
    }
    return first;
}

/// Returns whether it is spent.
bool fly_torpedo(const Battle& battle, const Sky& sky, const Starts& starts, Torpedo& torpedo) {
    const Vec3 from = torpedo.position;
    fall(sky, {}, torpedo.position, torpedo.velocity);
    const Touch globe = first_globe(sky, from, torpedo.position, 0);
    const Touch ship = first_enemy(battle, starts, from, torpedo);
    if (globe.index == nobody && ship.index == nobody) return battle.state.tick >= torpedo.expiry_tick;

    torpedo.position = mix(from, torpedo.position, std::min(globe.share, ship.share));
    if (ship.share <= globe.share) {
        suffer_torpedo(battle, ship.index, torpedo);
    } else {
        battle.events.push_back(Burst{torpedo.position});
    }
    return true;
}

}  // namespace

void collide_ships(const Battle& battle, const Sky& sky, const Starts& starts) {
    const auto& ships = battle.state.ships;
    for (int first = 0; first < std::ssize(ships); ++first) {
        for (int second = first + 1; second < std::ssize(ships); ++second) {
            if (ships[first].flying && ships[second].flying) meet_each_other(battle, starts, first, second);
        }
    }
    // Last, so that one ship cannot push another into a rock.
    for (int ship = 0; ship < std::ssize(ships); ++ship) {
        if (ships[ship].flying) meet_globes(battle, sky, ship, starts[ship]);
    }
}

void fly_torpedoes(const Battle& battle, const Sky& sky, const Starts& starts) {
    auto& torpedoes = battle.state.torpedoes;
    for (Torpedo* it = torpedoes.begin(); it != torpedoes.end();) {
        it = fly_torpedo(battle, sky, starts, *it) ? torpedoes.erase(it) : it + 1;
    }
}

}  // namespace recess::orbit
