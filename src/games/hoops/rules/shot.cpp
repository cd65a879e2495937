#include "games/hoops/rules/shot.hpp"

#include <utility>

#include "games/hoops/rules/ball.hpp"
#include "games/hoops/rules/hazards.hpp"
#include "games/hoops/rules/movement.hpp"
#include "games/hoops/rules/possession.hpp"

namespace recess::hoops {
namespace {

constexpr float assisted_aim = 0.5F;  // From this aim score up, the ball flies to the ring and not as aimed.

/// The level line from the hands to the ring, which an arc's offset is measured against.
struct Sightline {
    Hoop hoop;
    Vec3 from;
    Vec3 along;
    physics::Air air;
    int team = 0;
    int tick = 0;

    Vec3 target(Vec2 offset) const { return hoop.ring + right_of(along) * offset.x + along * offset.y; }
};

Sightline sightline(const Setup& setup, const State& state, int seat) {
    const Hoop hoop = attacked_hoop(setup, state, seat);
    const Vec3 from = release_point(setup, state, seat);
    return {hoop,
            from,
            direction_of(flat(hoop.ring - from)),
            air_of(setup, state.wind),
            team_of(setup, seat),
            state.tick};
}

/// How far above `target` an airless arc peaks when it comes down at `entry`. Its slope falls evenly from
/// tan(launch) to −tan(entry), so their mean is height ÷ distance, and the last tan(entry) ÷ their sum of it
/// is descent.
float rise_for(const Vec3& from, const Vec3& target, float entry) {
    constexpr float least_rise = 0.55F;  // Close in, the arc must still clear the front of the ring.
    const float distance = std::max(flat_distance(from, target), 0.1F);
    const float height = target.y - from.y;
    const float entry_slope = sine(entry) / cosine(entry);
    const float launch_slope = std::max(entry_slope + 2 * height / distance, 0.0F);
    const float rise = distance * square(entry_slope) / (2 * (entry_slope + launch_slope));
    return std::max(rise, least_rise + std::max(-height, 0.0F));
}

/// Better shots come down more steeply; `lift` multiplies the height of the arc. A hoop that slides is
/// led: `target` goes along with it for as long as the ball is in the air.
physics::Motion arc_to(const Setup& setup, const Sightline& line, const Vec3& target, float quality,
                       float lift = 1) {
    const Vec3& from = line.from;
    const ShotTuning& shot = setup.tuning.shot;
    const float entry = radians(mix(shot.worst_entry_deg, shot.best_entry_deg, quality));
    const Vec3 spin = right_of(direction_of(flat(target - from))) * (2 * pi * shot.backspin_hz);
    const float rise = rise_for(from, target, entry) * lift;
    physics::Motion launch{from, physics::solve_arc(line.air, from, spin, target, rise, tick_s), spin};
    if (setup.court.hoops[end_of(setup.court, line.team)].travel == 0) return launch;
    for (int round = 0; round < 2; ++round) {
        const int arrival =
            line.tick + to_ticks(physics::descend_to(line.air, launch, target.y, tick_s).seconds);
        const Vec3 lead{slide_at(setup.court, line.team, arrival) - line.hoop.ring.x, 0, 0};
        launch.velocity = physics::solve_arc(line.air, from, spin, target + lead, rise, tick_s);
    }
    return launch;
}

/// Whether the flight drops through the ring with room to spare, having touched nothing.
bool is_clean(const Setup& setup, const Sightline& line, physics::Motion motion) {
    const float padded_radius =
        setup.tuning.ball.radius + 0.015F;  // Covers the rounding of the state in flight.
    const float near_squared = square(setup.court.basket.pole_setback + length(line.hoop.board_half) + 1);
    const std::array hoops{hoop_of(setup.court, 0), hoop_of(setup.court, 1)};
    const std::array obstacles{basket_obstacles(setup, hoops[0]), basket_obstacles(setup, hoops[1])};
    int tick = 0;
    while (motion.velocity.y > 0 || motion.position.y > line.hoop.ring.y) {
        if (tick++ == physics::max_flight_steps) return false;
        const int end =
            end_at(motion.position);  // A shot from under one's own basket may meet that one first.
        const Vec3 slide{slide_at(setup.court, end, line.tick + tick), 0, 0};
        const Vec3 from = motion.position - slide;
        physics::fly(line.air, motion, tick_s);
        if (dot(from - hoops[end].ring, from - hoops[end].ring) > near_squared) continue;
        for (const physics::Obstacle& obstacle : obstacles[end]) {
            if (physics::sweep(obstacle.shape, padded_radius, from, motion.position - slide)) return false;
        }
    }
    const Hoop hoop = hoop_of(setup.court, line.team, slide_at(setup.court, line.team, line.tick + tick));
    return flat_distance(motion.position, hoop.ring) < setup.court.basket.ring_radius;
}

/// The arc through the ring, raised if it must be to get over the board. From right behind it there is none.
std::optional<physics::Motion> clean_arc(const Setup& setup, const Sightline& line, float quality) {
    for (const float lift : {1.0F, 1.6F, 2.6F}) {
        const physics::Motion motion = arc_to(setup, line, line.hoop.ring, quality, lift);
        if (is_clean(setup, line, motion)) return motion;
    }
    return std::nullopt;
}

Vec2 limited_offset(const AimTuning& aim, Vec2 offset) {
    const float miss = length(offset);
    return miss > aim.max_offset ? offset * (aim.max_offset / miss) : offset;
}

/// Names the score that lost the most, among those that the shooter could have bettered from there.
Fault find_fault(const Setup& setup, const Player& player, const ShotScores& scores, float distance) {
    const Input& input = player.input;
    const float worst = std::min({scores.timing + (player.grounded ? 0.25F : 0), scores.power, scores.aim});
    if (worst > 0.85F) return Fault::far;
    if (worst == scores.aim) {
        if (std::abs(input.arc_right) > std::abs(input.arc_long))
            return input.arc_right > 0 ? Fault::right : Fault::left;
        return input.arc_long > 0 ? Fault::over : Fault::under;
    }
    if (worst == scores.power) {
        const bool strong = charge_level(setup.tuning, player) > green_power(setup.tuning.shot, distance);
        return strong ? Fault::strong : Fault::weak;
    }
    if (player.grounded) return Fault::standing;
    return player.velocity.y > 0 ? Fault::early : Fault::late;
}

float error_for(const ShotTuning& tuning, float quality) {
    const auto* tier =
        std::ranges::find_if(tuning.tiers, [&](const ErrorTier& it) { return quality >= it.quality; });
    return tier != tuning.tiers.end() ? tier->error : tuning.tiers.back().error;
}

Vec3 random_error(Random& random, float error) {
    Vec3 velocity;
    for (int axis = 0; axis < 3; ++axis) velocity[axis] = random.spread(error);
    return velocity;
}

}  // namespace

float charge_level(const Tuning& tuning, const Player& player) {
    const float full_s = player.grip == Grip::pass ? tuning.pass.charge_s : tuning.shot.power.charge_s;
    return ramp(0, full_s, to_seconds(player.charge_ticks));
}

float green_power(const ShotTuning& tuning, float distance) {
    return mix(tuning.power.green_near, tuning.power.green_far, ramp(0, tuning.hopeless_distance, distance));
}

float shot_distance(const Setup& setup, const State& state, int seat) {
    return flat_distance(state.players[seat].position, attacked_hoop(setup, state, seat).ring);
}

Vec3 release_point(const Setup& setup, const State& state, int seat) {
    const ShotTuning& shot = setup.tuning.shot;
    const Hoop hoop = attacked_hoop(setup, state, seat);
    const Vec3& feet = state.players[seat].position;
    const float least = 2 * (setup.court.basket.ring_radius + setup.tuning.ball.radius);
    const float distance = std::max(flat_distance(feet, hoop.ring) - shot.release_ahead, least);
    const Vec3 spot = flat(hoop.ring) + direction_of(flat(feet - hoop.ring), hoop.out) * distance;
    return spot + up * (feet.y + shot.release_height);
}

float timing_score(const Setup& setup, const Player& player) {
    const TimingTuning& timing = setup.tuning.shot.timing;
    if (player.grounded) return timing.standing;
    const float to_apex_s = player.velocity.y / body_gravity(setup);
    return ramp(to_apex_s > 0 ? timing.early_s : timing.late_s, timing.perfect_s, std::abs(to_apex_s));
}

float power_score(const ShotTuning& tuning, float level, float distance) {
    const PowerTuning& power = tuning.power;
    return ramp(power.green_half_width + power.falloff, power.green_half_width,
                std::abs(level - green_power(tuning, distance)));
}

float distance_score(const ShotTuning& tuning, float distance) {
    return ramp(tuning.hopeless_distance, tuning.easy_distance, distance);
}

float aim_score(const AimTuning& tuning, float miss) {
    return (ramp(tuning.good, tuning.perfect, miss) + ramp(tuning.near, tuning.good, miss)) / 2;
}

float shot_quality(const ShotTuning& tuning, const ShotScores& scores) {
    const float skill = scores.timing + scores.power + scores.aim;
    const float distance =
        std::max(scores.distance, skill > tuning.clutch_sum ? tuning.clutch_distance_score : 0);
    return (skill + distance) / 4;
}

ArcPreview preview_arc(const Setup& setup, const State& state, int seat, Vec2 offset) {
    const AimTuning& aim = setup.tuning.shot.aim;
    const Sightline line = sightline(setup, state, seat);
    offset = limited_offset(aim, offset);
    physics::Motion motion = arc_to(setup, line, line.target(offset), 1);
    const physics::Descent descent = physics::descend_to(line.air, motion, line.hoop.ring.y, tick_s);

    ArcPreview preview{.landing = descent.motion.position};
    const int ticks = static_cast<int>(descent.seconds * tick_rate);
    const int stride = ticks / 100 + 1;
    for (int tick = 0; tick < ticks; ++tick) {
        if (tick % stride == 0) preview.path.push_back(motion.position);
        physics::fly(line.air, motion, tick_s);
    }
    preview.path.push_back(preview.landing);

    const float miss = length(offset);
    if (miss < aim.near) preview.grade = AimGrade::near;
    if (aim_score(aim, miss) >= assisted_aim && clean_arc(setup, line, 1)) preview.grade = AimGrade::good;
    return preview;
}

Vec2 wind_drift(const Setup& setup, const State& state, int seat) {
    if (state.wind == Vec3{}) return {};
    Sightline line = sightline(setup, state, seat);
    const physics::Air windy = std::exchange(line.air, air_of(setup, {}));
    const physics::Motion launch = arc_to(setup, line, line.hoop.ring, 1);
    const auto landing = [&](const physics::Air& air) {
        return physics::descend_to(air, launch, line.hoop.ring.y, tick_s).motion.position;
    };
    const Vec3 drift = landing(windy) - landing(line.air);
    return {dot(drift, right_of(line.along)), dot(drift, line.along)};
}

void shoot(const Setup& setup, State& state, int seat, Events& events) {
    const ShotTuning& tuning = setup.tuning.shot;
    Player& player = state.players[seat];
    const Sightline line = sightline(setup, state, seat);
    const Vec2 offset = limited_offset(tuning.aim, {player.input.arc_right, player.input.arc_long});
    const float distance = shot_distance(setup, state, seat);
    ShotScores scores{.timing = timing_score(setup, player),
                      .power = power_score(tuning, charge_level(setup.tuning, player), distance),
                      .distance = distance_score(tuning, distance),
                      .aim = aim_score(tuning.aim, length(offset))};

    const bool assisted = scores.aim >= assisted_aim;
    const auto solved = assisted ? clean_arc(setup, line, shot_quality(tuning, scores)) : std::nullopt;
    const bool screened = assisted && !solved;
    if (screened) scores.aim = 0;
    const float quality = shot_quality(tuning, scores);
    const physics::Motion launch = solved ? *solved : arc_to(setup, line, line.target(offset), quality);
    // A ball that is longer in the air strays further, so the error shrinks to keep the odds.
    const float error = error_for(tuning, quality) / std::sqrt(lightness(setup));
    const Fault fault = screened    ? Fault::screened
                        : error > 0 ? find_fault(setup, player, scores, distance)
                                    : Fault::none;

    const int points =
        is_three(setup.court, line.hoop, player.grounded ? player.position : player.takeoff) ? 3 : 2;
    release_ball(setup, state, Flight::shot, launch.velocity + random_error(player.random, error));
    state.ball.position = launch.position;
    state.ball.spin = launch.spin;
    state.attempt = {.player = seat, .shot = ++state.shots, .points = points};
    ++player.statistics.shots;
    events.push_back(Shot{state.shots, seat, distance, quality, points, fault});
}

}  // namespace recess::hoops
