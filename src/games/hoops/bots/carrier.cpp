// With the ball: dunk if the lane is open, else weigh a shot against each pass in expected points, else
// drive.

#include "games/hoops/bots/plan.hpp"
#include "games/hoops/rules/movement.hpp"
#include "games/hoops/rules/shot.hpp"

namespace recess::hoops {
namespace {

constexpr float open_lane = 1.0F;  // Metres from a rival at which a run or a pass gets by.

/// Points that a jump shot from `spot` is worth, given how closely it is guarded.
float shot_value(const Situation& now, const Vec3& spot) {
    const Hoop& hoop = now.attacked;
    if (dot(spot - hoop.ring, hoop.out) < -0.2F) return 0;  // Behind the board.
    const float distance = flat_distance(spot, hoop.ring);
    const float arc = now.setup.court.lines.three_point_radius;
    const float make =
        mix(0.2F, 0.75F, distance_score(now.setup.tuning.shot, distance)) * ramp(arc + 3, arc + 1, distance);
    const float room = mix(0.35F, 1.0F, ramp(1.0F, 2.8F, nearest_rival(now, spot).distance));
    // A three is undersold a little, or nobody would ever pull up from mid-range.
    const float range = now.style.range;
    return make * room *
           (is_three(now.setup.court, hoop, spot) ? 2.7F * (1 + 0.45F * range)
                                                  : 2.2F * (1 - 0.3F * std::abs(range)));
}

/// Points that handing the ball to `mate` is worth; nothing if it would not get there.
float pass_value(const Situation& now, int mate) {
    const SeenPlayer& receiver = now.sight.players[mate];
    const Vec3 to_mate = flat(receiver.position - now.self.position);
    const float distance = length(to_mate);
    if (receiver.down || distance < 2) return 0;
    // A ball from behind cannot be caught, so even one who calls has to turn to it first.
    if (dot(heading(receiver.yaw), to_mate) > -0.15F * distance) return 0;

    const float to_ring = flat_distance(receiver.position, now.attacked.ring);
    if (receiver.crouching && to_ring < now.setup.tuning.pass.lob_range && distance < 12) {
        return (1.7F + now.style.cutting) * ramp(1, 2.5F, nearest_rival(now, now.attacked.ring).distance);
    }
    const float safety =
        ramp(0.6F, open_lane + distance / 30, lane_clearance(now, now.self.position, receiver.position));
    const float gained = flat_distance(now.self.position, now.attacked.ring) - to_ring;
    const float break_value =
        1.2F * ramp(2, 7, gained) * ramp(1.5F, 3.5F, nearest_rival(now, receiver.position).distance);
    const float value = std::max({shot_value(now, receiver.position), break_value, 0.45F});
    return (value + (receiver.calling ? 0.7F : 0) + 0.6F * now.style.passing) * safety;
}

Plan plan_shot(const Situation& now, Memory& memory) {
    const Tuning& tuning = now.setup.tuning;
    // It brakes as it rises, and knows about how far that will carry it.
    const Vec3 run = flat(now.self.velocity);
    const Vec3 spot = flat(now.self.position) + run * (length(run) / (2 * tuning.move.acceleration));
    const float green_s =
        green_power(tuning.shot, flat_distance(spot, now.attacked.ring)) * tuning.shot.power.charge_s;
    const int release =
        std::max(now.after(green_s + memory.random.bell(now.skill.release_error_s)), now.now() + 8);

    constexpr int crouch_ticks = to_ticks(0.1F);
    const float rise_s = apex_seconds(now.setup, crouch_ticks) + memory.random.bell(now.skill.jump_error_s);
    const int leap = std::max(release - to_ticks(rise_s), now.now() + 2);
    Plan plan{.goal = spot, .gaze = Gaze::ring, .busy_until = release + 1};
    plan.jump = {leap - crouch_ticks, leap};
    plan.aim = {now.now(), release + 1};
    plan.charge = {now.now(), release};
    // A person has to steer the arc back against the wind, and does not quite manage it.
    const float aim_error = now.skill.aim_error * (1 + length(now.sight.wind) / 16);
    plan.arc.x = memory.random.bell(aim_error);
    plan.arc.y = memory.random.bell(aim_error);
    return plan;
}

Plan plan_pass(const Situation& now, int mate) {
    const Vec3 to_mate = flat(now.at(mate) - now.self.position);
    const float turn_s = std::abs(wrap_angle(yaw_of(to_mate) - now.self.input.yaw)) / now.skill.turn_speed;
    const float wind_up_s = now.setup.tuning.pass.charge_s * mix(0.25F, 0.8F, ramp(5, 16, length(to_mate)));
    const int release = now.after(std::max(turn_s + 0.08F, wind_up_s));
    Plan plan{.goal = now.self.position, .gaze = Gaze::player, .watched = mate, .busy_until = release + 1};
    plan.charge = plan.pass = {now.now(), release};
    return plan;
}

/// A run-up that leaves the floor so as to be high enough on coming within range.
Plan plan_dunk(const Situation& now, float distance) {
    const Tuning& tuning = now.setup.tuning;
    const float speed = tuning.move.run_speed * now.skill.pace;
    const float run_s = (distance - tuning.dunk.range) / speed - apex_seconds(now.setup, 0) / 2;
    const int leap = now.after(std::max(run_s, tuning.jump.charge_s * 0.6F));
    Plan plan{.goal = flat(now.attacked.ring) + now.attacked.out * 0.8F, .gaze = Gaze::ring, .dunk = true};
    plan.jump = {now.now(), leap};
    plan.busy_until = leap + to_ticks(1.5F * apex_seconds(now.setup, leap - now.now()));
    return plan;
}

bool can_reach_ring(const Setup& setup) {
    const Tuning& tuning = setup.tuning;
    const float height = mix(tuning.jump.min_height, tuning.jump.max_height, 0.5F) * lightness(setup);
    return height + tuning.body.reach_height + tuning.dunk.stretch > setup.court.basket.ring_height;
}

bool lane_is_open(const Situation& now, float distance) {
    const Hoop& hoop = now.attacked;
    const Vec3 to_ring = direction_of(flat(hoop.ring - now.self.position));
    const bool balanced =
        std::abs(dot(now.self.velocity, right_of(to_ring))) < 0.6F * now.setup.tuning.move.run_speed;
    return distance < now.setup.tuning.dunk.range + 2.6F && dot(to_ring, hoop.out) < 0 && balanced &&
           lane_clearance(now, now.self.position, hoop.ring) > (1.4F + 0.6F * now.style.range) * open_lane &&
           can_reach_ring(now.setup);
}

/// Attack the ring, the elbow or the arc: a new idea every second or two keeps the defender guessing.
void choose_drive(const Situation& now, Memory& memory) {
    const float arc = now.setup.court.lines.three_point_radius;
    const float roll = memory.random.unit() + 0.5F * now.style.range;
    const float distance = roll < 0.35F ? 1 : roll < 0.6F ? 0.6F * arc : arc + 0.6F;
    memory.spot = spot_around_ring(now, memory.random.spread(1.2F), distance);
    memory.spot_until = now.after(memory.random.between(0.9F, 1.8F));
}

Plan plan_drive(const Situation& now, Memory& memory) {
    const Vec3& here = now.self.position;
    if (now.now() >= memory.spot_until || flat_distance(here, memory.spot) < 0.8F) choose_drive(now, memory);
    const bool breakaway = lane_clearance(now, here, now.attacked.ring) > 2.5F * open_lane;
    const Vec3 goal = breakaway ? flat(now.attacked.ring) + now.attacked.out : memory.spot;
    Plan plan{.goal = route_to(now, goal), .gaze = Gaze::ahead};

    // Dodge a rival who is bearing down, or burst past one who is standing up to it.
    const Nearest guard = nearest_rival(now, here);
    if (guard.distance > 3 || breakaway || !may_dash(now, memory)) return plan;
    const Vec3 from_guard = direction_of(flat(here - now.at(guard.seat)));
    const bool charging =
        dot(now.sight.players[guard.seat].velocity, from_guard) > 0.7F * now.setup.tuning.move.run_speed;
    if (!memory.random.chance(now.skill.alertness * (charging ? 0.6F : 0.5F * now.period_s))) return plan;
    const Vec3 side = right_of(from_guard) * (dot(right_of(from_guard), plan.goal - here) > 0 ? 1.0F : -1.0F);
    add_dash(now, memory, side + direction_of(flat(goal - here)) * (charging ? 0.2F : 0.7F), plan);
    return plan;
}

/// Higher than legs can jump on Earth, there is time to steer for the ring.
Plan plan_flight(const Situation& now) {
    const Player& self = now.self;
    const float peak = self.position.y + square(self.velocity.y) / (2 * body_gravity(now.setup));
    const bool soaring = self.grip != Grip::dunk && peak > 1.2F * now.setup.tuning.jump.max_height;
    return {.goal = soaring ? flat(now.attacked.ring) + now.attacked.out : self.position,
            .gaze = Gaze::ring,
            .dunk = true};
}

/// A trampoline just ahead, on the way to the ring and within a flight of it.
const Trampoline* springboard(const Situation& now) {
    for (const Trampoline& trampoline : now.setup.court.trampolines) {
        const Vec3 to_it = on_floor(trampoline.position) - flat(now.self.position);
        const Vec3 onward = flat(now.attacked.ring) - on_floor(trampoline.position);
        const float flight_m =
            now.setup.tuning.move.run_speed * 2 * trampoline.speed / body_gravity(now.setup);
        if (length(to_it) < 3 && length(onward) < flight_m &&
            dot(direction_of(to_it), direction_of(onward)) > 0.6F)
            return &trampoline;
    }
    return nullptr;
}

}  // namespace

Plan plan_carrier(const Situation& now, Memory& memory) {
    const float distance = flat_distance(now.self.position, now.attacked.ring);
    if (!now.self.grounded) return plan_flight(now);
    if (lane_is_open(now, distance)) return plan_dunk(now, distance);

    const float left_s = to_seconds(now.shot_clock_ticks);
    if (left_s < now.setup.tuning.shot.power.charge_s + 0.6F) return plan_shot(now, memory);

    if (const Trampoline* trampoline = springboard(now)) {
        const Vec3 spot = on_floor(trampoline->position);
        return {
            .goal = spot + direction_of(spot - now.self.position) * 2.0F, .gaze = Gaze::ring, .dunk = true};
    }

    // What keeping the ball is worth: it falls as the clock runs down, and varies so that play does too.
    const float patience =
        mix(0.3F, 1.15F - 0.45F * now.style.haste, ramp(2, 10, left_s)) + memory.random.spread(0.15F);
    const float shot = shot_value(now, now.self.position);
    int receiver = nobody;
    float best =
        std::max(shot + 0.1F, patience - 0.25F * ramp(1, 3, to_seconds(now.now() - memory.held_since)));
    for (const int mate : now.mates) {
        const float value = mate != now.seat && left_s > 3 ? pass_value(now, mate) : 0;
        if (value <= best) continue;
        best = value;
        receiver = mate;
    }
    if (receiver != nobody) return plan_pass(now, receiver);
    const bool could_get_closer =
        lane_clearance(now, now.self.position, now.attacked.ring) > 2.5F * open_lane &&
        memory.random.chance(0.7F - 0.6F * now.style.range);
    return shot > patience && !could_get_closer ? plan_shot(now, memory) : plan_drive(now, memory);
}

}  // namespace recess::hoops
