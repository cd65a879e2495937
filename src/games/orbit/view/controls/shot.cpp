#include "games/orbit/view/controls/shot.hpp"

#include <cmath>

namespace recess::orbit {
namespace {

constexpr float least_ahead = 0.75F;  ///< The cosine of the widest angle from the nose to a lead.

float strength_of_assist(float assist) {
    return std::min(1.5F * std::sqrt(assist), 1.0F);
}

/// It lets go of a lead that is far out of its reach, so that a shot at something else goes where it is sent.
Vec2 assisted_aim(Vec2 wanted, float assist) {
    const float reach = strength_of_assist(assist);
    const float needed = std::max(length(wanted), 1e-4F);
    return wanted * (std::min(reach / needed, 1.0F) * ramp(3, 2, needed));
}

}  // namespace

std::optional<LinedUpShot> line_up_shot(const Setup& setup, const State& state, int ship, float assist) {
    const Ship& self = state.ships[ship];
    if (!self.flying) return std::nullopt;
    const Sky sky(setup.system, state.tick);
    std::optional<LinedUpShot> best;
    float most_ahead = least_ahead;
    for (int i = 0; i < std::ssize(state.ships); ++i) {
        const Ship& other = state.ships[i];
        if (!other.flying || !are_enemies(self, other) || dot(other.position - self.position, self.nose) < 0)
            continue;
        const std::optional<Lead> lead = lead_on(setup, sky, self, other);
        if (!lead || dot(lead->direction, self.nose) <= most_ahead) continue;
        most_ahead = dot(lead->direction, self.nose);
        best = {.target = i, .lead = *lead};
    }
    if (!best) return best;

    const Tuning& tuning = setup.tuning;
    best->aim = assisted_aim(aim_along(setup, self, best->lead.direction), assist);
    const float miss = length(launch_direction(setup, self, best->aim) - best->lead.direction) *
                       tuning.torpedo.speed * best->lead.seconds;
    best->lands = miss < tuning.ship.radius + tuning.torpedo.radius;
    return best;
}

Vec2 assisted_steering(const Motion& motion, const LinedUpShot& shot, Vec2 steer, float assist) {
    constexpr float friction = 0.35F;
    constexpr float pull = 0.5F;
    const float grip =
        strength_of_assist(assist) * ramp(0.6F, 0.3F, length(shot.lead.direction - motion.nose));
    const Vec2 helped =
        steer * (1 - friction * grip) + steer_toward(motion, shot.lead.direction) * (pull * grip);
    return helped / std::max(length(helped), 1.0F);
}

}  // namespace recess::orbit
