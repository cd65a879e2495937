#include "games/orbit/view/effects/bearings.hpp"

#include <array>

#include "core/random.hpp"
#include "games/orbit/rules/forecast.hpp"
#include "gfx/color.hpp"

namespace recess::orbit {
namespace {

constexpr int forecast_ticks_apart = 12;
constexpr std::size_t forecast_points = 41;

/// A point of the forecast, with the road's frame and paint there.
struct Milestone {
    Vec3 position{};
    Attitude attitude;
    float half_width = 0;
    glm::vec4 color{};
};

using Road = schema::List<Milestone, forecast_points>;

Road road_along(const Moment& moment, std::span<const Vec3> path, bool doomed) {
    // It starts under the ship, so that it is not seen end on and leaves the sights clear.
    constexpr float drop_m = 2.4F;
    Road road;
    Attitude attitude(moment.ship().nose, moment.ship().top);
    for (std::size_t point = 0; point + 1 < path.size(); ++point) {
        const float ahead_s = to_seconds(static_cast<int>(point) * forecast_ticks_apart);
        const float along = static_cast<float>(point) / (forecast_points - 1);
        attitude = {path[point + 1] - path[point], attitude.top};
        const float gain = dot(moment.sky.gravity(path[point], ahead_s), attitude.ahead);
        const Vec3 color =
            doomed ? gfx::rgb(0xFF4A55) : mix(gfx::rgb(0x7CF0FF), gfx::rgb(0xFFD23C), ramp(3, 9, gain));
        const float opacity = ramp(0, 0.06F, along) * (doomed ? 0.95F : 0.9F * ramp(1, 0.8F, along));
        road.push_back(
            {path[point] - attitude.top * drop_m, attitude, 1.6F + 4 * along, coat(color, opacity)});
    }
    return road;
}

void sketch_road(const Road& road, float time_s, Glows& glows) {
    schema::List<Glows::Knot, forecast_points> paving;
    for (const Milestone& it : road) paving.push_back({it.position, 0.8F * it.half_width, it.color * 0.3F});
    glows.ribbon({paving.data(), paving.size()});
    for (const float side : {-1.0F, 1.0F}) {
        schema::List<Glows::Knot, forecast_points> rail;
        for (const Milestone& it : road)
            rail.push_back({it.position + it.attitude.right() * (side * it.half_width), 0.09F, it.color});
        glows.ribbon({rail.data(), rail.size()}, 2);
    }
    // Arrowheads stand at fixed times, so the ship flies over them.
    constexpr float points_apart = 3;
    const float now = time_s / to_seconds(forecast_ticks_apart);
    const float first = points_apart - std::fmod(std::max(now, 0.0F), points_apart);
    for (int arrow = 0;; ++arrow) {
        const float at = first + points_apart * static_cast<float>(arrow);
        const auto point = static_cast<std::size_t>(at);
        if (point + 1 >= road.size()) break;
        const Milestone& it = road[point];
        const float past = at - static_cast<float>(point);
        const Vec3 centre = mix(it.position, road[point + 1].position, past);
        const glm::vec4 color = glm::mix(it.color, road[point + 1].color, past);
        const Vec3 arm = it.attitude.right() * it.half_width;
        const Vec3 tip = centre + (it.attitude.ahead + it.attitude.top * 0.25F) * it.half_width;
        glows.ribbon(std::to_array<Glows::Knot>(
                         {{centre - arm, 0.12F, color}, {tip, 0.24F, color}, {centre + arm, 0.12F, color}}),
                     2);
    }
}

}  // namespace

void sketch_dust(const Vec3& velocity, Glows& glows) {
    constexpr int motes = 420;
    constexpr float reach_m = 55;
    Random random = Random::stream(3, 0);
    for (int mote = 0; mote < motes; ++mote) {
        const Vec3 home{random.unit(), random.unit(), random.unit()};
        const Vec3 offset = (glm::fract(home - glows.eye() / (2 * reach_m)) - 0.5F) * (2 * reach_m);
        const float seen = ramp(reach_m, 0.5F * reach_m, length(offset));
        if (seen <= 0) continue;
        const Vec3 position = glows.eye() + offset;
        glows.streak(position, velocity * 0.03F, std::max(0.05F, 1.5F * glows.pixel_at(position)),
                     shine(gfx::rgb(0xC8DCFF), 0.75F * seen));
    }
}

void sketch_boundary(const Moment& moment, Glows& glows) {
    constexpr int parallels = 64;
    constexpr int meridians = 160;
    constexpr float reach_m = 120;
    const System& system = moment.setup.system;
    const Vec3& ship = moment.ship().position;
    const float nearness = ramp(-55, -20, overstep_of(system, ship).metres);
    if (nearness <= 0) return;
    const auto knot = [&](int parallel, int meridian) {
        const Vec3 position = look_direction(2 * pi * static_cast<float>(meridian) / meridians,
                                             pi * (static_cast<float>(parallel) / parallels - 0.5F)) *
                              Vec3(1, 1 / flattening, 1) * system.boundary;
        const float seen = nearness * ramp(reach_m, 0.3F * reach_m, length(position - ship));
        return Glows::Knot{position, 0.3F, shine(gfx::rgb(0xFF8FD0), 0.7F * seen)};
    };
    for (int parallel = 0; parallel < parallels; ++parallel) {
        const Vec3 circle = knot(parallel, 0).position;
        if (length(Vec2(circle.z - length(flat(ship)), circle.y - ship.y)) > reach_m) continue;
        for (int meridian = 0; meridian < meridians; ++meridian) {
            const Glows::Knot here = knot(parallel, meridian);
            if (length(here.position - ship) > reach_m) continue;
            glows.ribbon(std::array{here, knot(parallel, meridian + 1)});
            // Meridians thin out toward the poles, where they would crowd.
            const int every = circle.z < system.boundary / 2 ? 4 : 1;
            if (meridian % every == 0) glows.ribbon(std::array{here, knot(parallel + 1, meridian)});
        }
    }
}

void sketch_forecast(const Moment& moment, Glows& glows) {
    const Ship& ship = moment.ship();
    std::array<Vec3, forecast_points> path{};
    const Forecast ahead =
        forecast(moment.setup, moment.state.tick, ship, Vec2(0), ship.engine, forecast_ticks_apart, path);
    const Road road = road_along(moment, std::span(path).first(ahead.points), ahead.impact.has_value());
    sketch_road(road, moment.time_s, glows);
    if (!ahead.impact || road.empty()) return;

    // A target on the ground, where that is now.
    const Globe& globe = moment.sky.globes()[ahead.impact->globe];
    const Attitude ground(path[ahead.points - 1] - globe.after(ahead.impact->seconds), up);
    const Vec3 spot = moment.place_of(globe) + ground.ahead * (globe.radius + 1);
    for (const float radius : {2.5F, 6.0F})
        glows.hoop(spot, ground.top * radius, ground.right() * radius, 0.5F, coat(gfx::rgb(0xFF4A55), 0.95F));
}

}  // namespace recess::orbit
