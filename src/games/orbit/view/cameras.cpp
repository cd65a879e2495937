#include "games/orbit/view/cameras.hpp"

#include <cmath>

#include "view/look.hpp"

namespace recess::orbit {
namespace {

using view::CameraMode;

constexpr float chase_back_m = 15;
constexpr float chase_rise_m = 4.5F;

int nearest_enemy(const Moment& moment) {
    int nearest = nobody;
    float least_m = 260;
    for (int index = 0; index < moment.ships(); ++index) {
        const Ship& other = moment.state.ships[index];
        const float apart = length(other.position - moment.ship().position);
        if (!other.flying || !are_enemies(other, moment.ship()) || apart > least_m) continue;
        nearest = index;
        least_m = apart;
    }
    return nearest;
}

/// The ship that `attacker` has just destroyed.
int victim_in(const State& climax, int attacker) {
    for (int index = 0; index < std::ssize(climax.ships); ++index) {
        const Ship& ship = climax.ships[index];
        if (!ship.flying && ship.attacker == attacker && ship.age_ticks < tick_rate / 2) return index;
    }
    return nobody;
}

/// A push out of one asteroid can end in its neighbour, so it takes a few rounds.
Vec3 in_the_open(const Moment& moment, Vec3 position) {
    constexpr float clearance_m = 1.5F;
    for (int round = 0; round < 4; ++round) {
        for (const Globe& globe : moment.sky.globes()) {
            const Vec3 centre = moment.place_of(globe);
            const float least_m = globe.radius + clearance_m;
            if (length(position - centre) < least_m)
                position = centre + direction_of(position - centre, up) * least_m;
        }
    }
    return position;
}

float jolt_of(const Event& event, const Moment& moment) {
    const auto by_distance = [&](const Vec3& at) { return ramp(90, 0, length(at - moment.ship().position)); };
    if (const auto* hit = std::get_if<Hit>(&event)) return hit->ship == moment.subject ? 0.7F : 0;
    if (const auto* bump = std::get_if<Bump>(&event)) return bump->ship == moment.subject ? 0.8F : 0;
    if (const auto* kill = std::get_if<Kill>(&event)) return by_distance(kill->position);
    if (const auto* crash = std::get_if<Crash>(&event)) return by_distance(crash->position);
    return 0;
}

}  // namespace

int subject_of(const State& state, int asked, int last_subject) {
    const int ships = static_cast<int>(state.ships.size());
    if (asked >= 0 && asked < ships) return asked;
    const int last = last_subject < ships ? last_subject : 0;
    const Ship& ship = state.ships[last];
    if (ship.flying || ship.age_ticks < to_ticks(1.5F)) return last;
    if (ship.attacker != nobody && state.ships[ship.attacker].flying) return ship.attacker;
    for (int index = 0; index < ships; ++index) {
        if (state.ships[index].flying) return index;
    }
    return last;
}

gfx::Camera camera_at(const Vec3& position, const Attitude& attitude) {
    gfx::Camera camera{
        .position = position, .yaw = yaw_of(attitude.ahead), .pitch = pitch_of(attitude.ahead)};
    camera.roll = arctangent(dot(attitude.top, right_of(heading(camera.yaw))),
                             dot(attitude.top, look_direction(camera.yaw, camera.pitch + pi / 2)));
    return camera;
}

Attitude attitude_of(const gfx::Camera& camera) {
    return {camera.forward(), Vec3(glm::transpose(camera.view())[1])};
}

gfx::Camera Cameras::place(const view::CameraChoice& choice, const Moment& moment, glm::ivec2 pixels) {
    follow(moment, moment.cut || choice.mode != mode_);
    mode_ = choice.mode;
    in_cockpit_ = piloting_ = false;
    gfx::Camera camera = choice.free;
    if (choice.mode != CameraMode::free) {
        // The settings apply within the shot's own frame. A pilot who flies upside down must see it so, or
        // the controls would be crossed.
        const Shot shot = shot_for(choice, moment);
        const gfx::Camera eased = view::comfortable({.roll = shot.roll, .vertical_fov = shot.fov},
                                                    choice.mode, shake_, moment.preferences);
        const Attitude rolled = shot.attitude.rolled(eased.roll);
        camera =
            camera_at(shot.position,
                      {rolled.ahead - rolled.right() * eased.yaw + rolled.top * eased.pitch, rolled.top});
        camera.vertical_fov = eased.vertical_fov;
    }
    camera.position = in_the_open(moment, camera.position);
    camera.pixels = pixels;
    return camera;
}

void Cameras::follow(const Moment& moment, bool cut) {
    const Ship& ship = moment.ship();
    cut_ = cut || moment.subject != subject_ || ship.lives != lives_;
    subject_ = moment.subject;
    lives_ = ship.lives;
    if (cut_) shake_ = {};
    for (const Event& event : moment.events) shake_.hit(jolt_of(event, moment));
    shake_.advance(moment.delta_s);

    const auto share = [&](float half_life_s) {
        return cut_ ? 1 : view::ease_share(half_life_s, std::abs(moment.delta_s));
    };
    lagging_ = {mix(lagging_.ahead, ship.nose, share(0.055F)), mix(lagging_.top, ship.top, share(0.055F))};
    const float wanted = ship.engine == Engine::boost ? 1.0F : ship.engine == Engine::brake ? -0.4F : 0.0F;
    boost_ = mix(boost_, wanted, share(0.16F));
}

Cameras::Shot Cameras::shot_for(const view::CameraChoice& choice, const Moment& moment) {
    if (choice.mode == CameraMode::backdrop) return backdrop_shot(moment);
    if (!moment.ship().flying) return wreck_shot(moment);
    // A player starts behind the ship, and the camera key gives the cockpit.
    if (choice.mode == CameraMode::first_person)
        return pilots_shot(moment, !moment.playing || moment.preferences.third_person);
    if (choice.mode == CameraMode::follow) return pilots_shot(moment, false);
    if (choice.mode == CameraMode::highlight && choice.climax != nullptr) {
        const int victim = victim_in(choice.climax->as<State>(), moment.subject);
        return duel_shot(moment, victim < moment.ships() ? victim : nobody, 17);
    }
    const Shot wide = duel_shot(moment, nearest_enemy(moment), 30);
    if (choice.mode != CameraMode::director) return wide;
    constexpr float shot_s = 3.5F;
    const int turn = static_cast<int>(moment.time_s / shot_s) % 4;
    if (turn == 1) return wingmans_shot(moment);
    if (turn != 3) return wide;
    Shot behind = pilots_shot(moment, false);
    piloting_ = false;
    return behind;
}

Cameras::Shot Cameras::pilots_shot(const Moment& moment, bool from_cockpit) {
    const Ship& ship = moment.ship();
    piloting_ = true;
    in_cockpit_ = from_cockpit;
    const float fov = gfx::Camera{}.vertical_fov + radians(9) * boost_;
    if (from_cockpit) return {ship.position, {ship.nose, ship.top}, ship.bank * 0.2F, fov};
    const float back_m = chase_back_m + 1.5F * boost_ * moment.preferences.zoom;
    // It stands behind the lagging frame and looks nearly along the true one, so the hull swings and the aim
    // does not.
    return {ship.position - lagging_.ahead * back_m + lagging_.top * chase_rise_m,
            {mix(lagging_.ahead, ship.nose, 0.6F), lagging_.top},
            ship.bank * 0.12F,
            fov};
}

Cameras::Shot Cameras::wreck_shot(const Moment& moment) const {
    const Ship& ship = moment.ship();
    const float drawn_back = 1 - std::exp(-2.5F * to_seconds(ship.age_ticks));
    const Vec3 position = ship.position - lagging_.ahead * (chase_back_m + 42 * drawn_back) +
                          lagging_.top * (chase_rise_m + 10 * drawn_back);
    const Vec3 to_wreck = direction_of(ship.position - in_the_open(moment, position));
    return {position, {mix(lagging_.ahead, to_wreck, drawn_back), lagging_.top}};
}

/// Over the subject's shoulder, toward a rival or else along its path, with the planets' plane level.
Cameras::Shot Cameras::duel_shot(const Moment& moment, int rival, float back_m) {
    const Ship& ship = moment.ship();
    const Vec3 wanted =
        rival == nobody ? ship.nose : direction_of(moment.state.ships[rival].position - ship.position);
    const float share = cut_ ? 1 : view::ease_share(0.45F, std::abs(moment.delta_s));
    // Turning by yaw and pitch keeps it from swinging through the ship, or over the pole.
    const float yaw = yaw_of(toward_rival_) + wrap_angle(yaw_of(wanted) - yaw_of(toward_rival_)) * share;
    toward_rival_ =
        look_direction(yaw, mix(pitch_of(toward_rival_), std::clamp(pitch_of(wanted), -0.7F, 0.7F), share));
    const Attitude line(toward_rival_, up);
    const Vec3 position =
        in_the_open(moment, ship.position + (line.top * 0.22F + line.right() * 0.36F - line.ahead) * back_m);
    const Vec3 to_ship = direction_of(ship.position - position);
    constexpr float most_aside =
        0.22F;  // Radians, so the ship shows wherever a planet has pushed the camera.
    return {position, {to_ship + limit_length(line.ahead - to_ship, most_aside), up}, 0, radians(50)};
}

Cameras::Shot Cameras::wingmans_shot(const Moment& moment) const {
    const Vec3 offset = lagging_.ahead * 12.0F + lagging_.right() * 9.0F + lagging_.top * 4.0F;
    return {moment.ship().position + offset, {-offset - lagging_.ahead * 3.0F, lagging_.top}, 0, radians(46)};
}

/// The home planet or else the last body, half lit, on the right.
Cameras::Shot Cameras::backdrop_shot(const Moment& moment) {
    const auto& bodies = moment.setup.system.bodies;
    std::size_t pick = 0;
    while (pick + 1 < bodies.size() && bodies[pick].surface != Surface::home) ++pick;
    const Globe& globe = moment.sky.bodies()[pick];
    const Vec3 centre = moment.place_of(globe);
    const float sunward = yaw_of(moment.place_of(moment.sky.bodies()[0]) - centre);
    const Vec3 offset = look_direction(sunward + 1.1F, 0.3F) * (globe.radius * 3.6F);
    return {centre + offset, {look_direction(yaw_of(-offset) + 0.33F, -0.27F), up}, 0, radians(50)};
}

}  // namespace recess::orbit
