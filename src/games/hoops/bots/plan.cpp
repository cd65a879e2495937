#include "games/hoops/bots/plan.hpp"

#include "games/hoops/rules/movement.hpp"
#include "physics/shapes.hpp"

namespace recess::hoops {

Vec3 swerve(const Vec3& way, const Vec3& to_obstacle, float range, float berth) {
    const float ahead = dot(to_obstacle, way);
    const float aside = dot(to_obstacle, right_of(way));
    if (ahead <= 0 || ahead > range || std::abs(aside) > berth) return way;
    return direction_of(way * ahead + right_of(way) * (aside > 0 ? aside - berth : aside + berth));
}

Nearest nearest_rival(const Situation& now, const Vec3& spot) {
    Nearest nearest;
    for (const int rival : now.rivals) {
        const float distance = flat_distance(now.at(rival), spot);
        if (!now.sight.players[rival].down && distance < nearest.distance) nearest = {rival, distance};
    }
    return nearest;
}

float lane_clearance(const Situation& now, const Vec3& from, const Vec3& to) {
    float clearance = Nearest{}.distance;
    for (const int rival : now.rivals) {
        const Vec3& spot = now.at(rival);
        if (now.sight.players[rival].down || dot(spot - from, flat(to - from)) < 0) continue;
        clearance =
            std::min(clearance, flat_distance(spot, physics::nearest_on_segment(flat(from), flat(to), spot)));
    }
    return clearance;
}

int mates_nearer(const Situation& now, const Vec3& spot) {
    const float own_distance = flat_distance(now.self.position, spot);
    int count = 0;
    for (const int mate : now.mates) {
        if (mate != now.seat && !now.sight.players[mate].down &&
            flat_distance(now.at(mate), spot) < own_distance)
            ++count;
    }
    return count;
}

Vec3 spot_around_ring(const Situation& now, float angle, float distance) {
    const Hoop& hoop = now.attacked;
    Vec3 spot = flat(hoop.ring) + (hoop.out * cosine(angle) + right_of(hoop.out) * sine(angle)) * distance;
    const float edge = now.setup.court.cage.width / 2 - 1;
    spot.x = std::clamp(spot.x, -edge, edge);
    return spot;
}

Vec3 route_to(const Situation& now, const Vec3& goal) {
    constexpr float look_ahead = 3;
    const Vec3 here = flat(now.self.position);
    const float distance = flat_distance(here, goal);
    const float range = std::min(distance, look_ahead);
    const float body = now.setup.tuning.body.radius;
    Vec3 way = direction_of(flat(goal) - here);
    for (const int rival : now.rivals) {
        if (!now.sight.players[rival].down) way = swerve(way, flat(now.at(rival)) - here, range, 3 * body);
    }
    const Hoop& hoop = dot(here, now.attacked.out) < 0 ? now.attacked : now.defended;
    way = swerve(way, flat(hoop.pole_top) - here, range, 1.5F * body + now.setup.court.basket.pole_radius);
    return here + way * distance;
}

Vec3 give_room(const Situation& now, const Vec3& goal) {
    constexpr float elbow_room = 2.2F;
    constexpr float carriers_room = 3.5F;
    constexpr float look_ahead_s = 0.2F;
    const Vec3 here = flat(now.self.position);
    Vec3 push{};
    for (const int mate : now.mates) {
        const SeenPlayer& other = now.sight.players[mate];
        if (mate == now.seat || other.down) continue;
        const Vec3 apart = here - flat(other.position);
        const Vec3 soon = apart + flat(now.self.velocity - other.velocity) * look_ahead_s;
        const Vec3 nearest = physics::nearest_on_segment(apart, soon, Vec3{});
        const float room = mate == now.sight.ball.holder ? carriers_room : elbow_room;
        push += direction_of(nearest + apart * 0.1F) * (2 * ramp(room, 0, length(nearest)));
    }
    // A far goal needs a larger push to turn the run by as much.
    return goal + push * std::max(flat_distance(here, goal) / 1.5F, 1.0F);
}

float apex_seconds(const Setup& setup, int charge_ticks) {
    return leap_speed(setup, charge_ticks) / body_gravity(setup);
}

bool may_dash(const Situation& now, const Memory& memory) {
    return now.self.dashes > 0 && now.self.grounded && now.now() >= memory.rested_at;
}

void add_dash(const Situation& now, Memory& memory, const Vec3& direction, Plan& plan) {
    constexpr float rest_s = 1.6F;
    plan.dash = {now.now(), now.now() + 2};
    plan.dash_direction = heading(yaw_of(direction) + memory.random.bell(radians(now.skill.dash_error_deg)));
    memory.rested_at = now.after(rest_s);
}

}  // namespace recess::hoops
