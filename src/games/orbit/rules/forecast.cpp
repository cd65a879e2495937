#include "games/orbit/rules/forecast.hpp"

#include "physics/spheres.hpp"

namespace recess::orbit {
namespace {

constexpr int lead_steps = 8;
constexpr int lead_rounds = 4;

std::optional<int> globe_in_way(const Sky& sky, const Interval& interval, const Vec3& from, const Vec3& to,
                                float radius) {
    for (int i = 0; i < std::ssize(sky.globes()); ++i) {
        const Globe& globe = sky.globes()[i];
        const Vec3 start = from - globe.after(interval.ahead_s);
        const Vec3 end = to - globe.after(interval.ahead_s + interval.seconds);
        if (physics::first_touch(start, end, globe.radius + radius)) return i;
    }
    return std::nullopt;
}

Interval part_of(float seconds, int index) {
    return {seconds * static_cast<float>(index) / lead_steps, seconds / lead_steps};
}

Motion ship_after(const Setup& setup, const Sky& sky, const Ship& ship, float seconds) {
    Motion motion = ship;
    for (int i = 0; i < lead_steps; ++i)
        fly(setup, sky, part_of(seconds, i), ship.input.steer, ship.engine, motion);
    return motion;
}

using Track = std::array<Vec3, lead_steps + 1>;

Track torpedo_track(const Sky& sky, Vec3 position, Vec3 velocity, float seconds) {
    Track track{position};
    for (int i = 0; i < lead_steps; ++i) {
        fall(sky, part_of(seconds, i), position, velocity);
        track[i + 1] = position;
    }
    return track;
}

bool is_blocked(const Sky& sky, const Track& track, float seconds) {
    for (int i = 0; i < lead_steps; ++i) {
        if (globe_in_way(sky, part_of(seconds, i), track[i], track[i + 1], 0)) return true;
    }
    return false;
}

}  // namespace

Forecast forecast(const Setup& setup, int tick, Motion motion, const Vec2& steer, Engine engine,
                  int ticks_apart, std::span<Vec3> path) {
    Forecast result;
    for (int done = 0; result.points < path.size(); done += ticks_apart) {
        path[result.points++] = motion.position;
        if (result.impact) break;
        const Sky sky(setup.system, tick + done);
        const Vec3 from = motion.position;
        for (int i = 0; i < ticks_apart; ++i) fly(setup, sky, {to_seconds(i)}, steer, engine, motion);
        const auto globe =
            globe_in_way(sky, {0, to_seconds(ticks_apart)}, from, motion.position, setup.tuning.ship.radius);
        if (globe) result.impact = {*globe, to_seconds(done + ticks_apart)};
    }
    return result;
}

// Each round flies both for the time found so far, and then solves again as if they went straight from there.
std::optional<Lead> lead_on(const Setup& setup, const Sky& sky, const Motion& shooter, const Ship& target) {
    const TorpedoTuning& torpedo = setup.tuning.torpedo;
    Lead lead;
    Track track{};
    for (int round = 0; round < lead_rounds; ++round) {
        const Motion there = ship_after(setup, sky, target, lead.seconds);
        const Vec3 launch = lead.direction * torpedo.speed;
        track = torpedo_track(sky, shooter.position, shooter.velocity + launch, lead.seconds);
        // The target as seen from a torpedo that was launched at no speed, but pulled as this one was.
        const Vec3 apart = there.position - (track.back() - launch * lead.seconds);
        const Vec3 parting = there.velocity - shooter.velocity;
        const Vec3 at_launch = apart - parting * lead.seconds;
        const std::optional<float> seconds = physics::time_to_intercept(at_launch, parting, torpedo.speed);
        if (!seconds || *seconds > torpedo.life_s) return std::nullopt;
        lead = {.direction = direction_of(at_launch + parting * *seconds),
                .meeting = there.position + there.velocity * (*seconds - lead.seconds),
                .seconds = *seconds};
    }
    if (is_blocked(sky, track, lead.seconds)) return std::nullopt;
    return lead;
}

Vec2 aim_along(const Setup& setup, const Motion& motion, const Vec3& direction) {
    const float ahead = dot(direction, motion.nose);
    if (ahead < 0.01F) return {100, 0};
    return Vec2(dot(direction, motion.right()), dot(direction, motion.top)) /
           (ahead * setup.tuning.torpedo.swivel);
}

Vec3 launch_direction(const Setup& setup, const Motion& motion, const Vec2& aim) {
    const Vec3 aside = limit_length(motion.right() * aim.x + motion.top * aim.y, 1);
    return direction_of(motion.nose + aside * setup.tuning.torpedo.swivel);
}

}  // namespace recess::orbit
