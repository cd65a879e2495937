#include "games/orbit/view/hud/hazard.hpp"

#include <array>
#include <span>

#include "games/orbit/rules/forecast.hpp"

namespace recess::orbit {
namespace {

constexpr float body_warning_s = 2.2F;
constexpr float let_go_warning_s = 1.6F;
constexpr float asteroid_warning_s = 1.2F;  ///< They are many, small and not fatal.

Vec2 steering_along(const Motion& motion, const Vec3& direction) {
    const Vec2 aside{dot(direction, motion.right()), dot(direction, motion.top)};
    return length(aside) > 1e-3F ? aside / length(aside) : Vec2{0, 1};
}

std::optional<Hazard> impact_ahead(const Setup& setup, int tick, const Ship& ship, Vec2 steer,
                                   float within_s) {
    constexpr int ticks_apart = 12;
    std::array<Vec3, to_ticks(body_warning_s) / ticks_apart + 1> room{};
    const std::span path = std::span(room).first(to_ticks(within_s) / ticks_apart);
    const auto [points, impact] = forecast(setup, tick, ship, steer, ship.engine, ticks_apart, path);
    if (!impact) return std::nullopt;
    const Sky sky(setup.system, tick);
    const bool asteroid = sky.is_asteroid(impact->globe);
    if (asteroid && impact->seconds > asteroid_warning_s) return std::nullopt;
    // Toward the side of it on which the path would end.
    const Vec3 outward = path[points - 1] - sky.globes()[impact->globe].after(impact->seconds);
    return Hazard{asteroid ? Hazard::Kind::asteroid : Hazard::Kind::body,
                  ramp(body_warning_s, 0.5F, impact->seconds), steering_along(ship, outward)};
}

}  // namespace

std::optional<Hazard> hazard_ahead(const Setup& setup, int tick, const Ship& ship) {
    if (!ship.flying) return std::nullopt;
    if (auto held = impact_ahead(setup, tick, ship, ship.input.steer, body_warning_s)) return held;
    // A turn that has only begun is no escape yet, so the warning lasts until it is safe to let go.
    if (auto let_go = impact_ahead(setup, tick, ship, Vec2(0), let_go_warning_s)) return let_go;
    const float metres = overstep_of(setup.system, ship.position).metres;
    if (!ship.turning_back) return std::nullopt;
    return Hazard{Hazard::Kind::boundary, ramp(0, 60, metres),
                  steering_along(ship, direction_of(-ship.position))};
}

}  // namespace recess::orbit
