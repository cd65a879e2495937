#include "games/duel/view/cameras.hpp"

#include <cmath>

namespace recess::duel {
namespace {

constexpr float ringside_lens = radians(38);

/// Both fighters, with room for a blow behind each and for the HUD above.
Vec3 framing_of(const State& state, float aspect) {
    const auto& [first, second] = state.fighters;
    const float half_width = std::abs(first.position.x - second.position.x) / 2 + 1.5F;
    const float rise = std::max(first.position.y, second.position.y);
    const float half_height = std::max(1.72F + 0.3F * rise, half_width / aspect);
    return {0.85F * (first.position.x + second.position.x) / 2, 0.74F * half_height + 0.3F * rise,
            half_height / std::tan(ringside_lens / 2)};
}

/// From `distance`, and `round` radians to the right of square on.
gfx::Camera trained_on(Vec2 focus, float distance, float round, float eye_height) {
    const Vec3 target{focus, 0};
    const Vec3 eye = flat(target) + heading(round) * distance + up * eye_height;
    return {.position = eye,
            .yaw = yaw_of(target - eye),
            .pitch = pitch_of(target - eye),
            .vertical_fov = ringside_lens};
}

float jolt_of(const Event& event) {
    if (const auto* hit = std::get_if<Hit>(&event)) return hit->blocked ? 0.2F : 0.3F + hit->damage / 70;
    if (const auto* land = std::get_if<Land>(&event)) return land->fallen ? 0.5F : 0;
    return std::holds_alternative<GuardBreak>(event) ? 0.6F : 0;
}

/// Low and close, from behind whoever is about to be struck, and creeping round as the blow comes.
gfx::Camera highlight_camera(const view::CameraChoice& choice, const State& now, const Vec3& framing,
                             float zoom) {
    const State& climax = choice.climax != nullptr ? choice.climax->as<State>() : now;
    const float side = climax.fighters[choice.seat == 1 ? 1 : 0].sign();
    const float nearness = smooth_ramp(-1.4F, 0.5F, to_seconds(now.tick - climax.tick));
    const Vec2 middle{(now.fighters[0].position.x + now.fighters[1].position.x) / 2, framing.y - 0.12F};
    gfx::Camera camera = trained_on(middle, framing.z * mix(0.92F, 0.72F, nearness * zoom),
                                    side * mix(0.2F, 0.55F, nearness), 0.7F);
    camera.roll = side * radians(4) * nearness;
    return camera;
}

/// Changes its angle every few seconds, and drifts between cuts.
gfx::Camera director_camera(float time_s, const Vec3& framing) {
    constexpr float shot_s = 4;
    // Radians round, the share of the usual distance, and the height of the eye.
    constexpr std::array<Vec3, 4> shots{
        {{0, 1, 1.4F}, {0.5F, 0.85F, 0.6F}, {-0.1F, 1.35F, 2.8F}, {-0.6F, 0.85F, 1.7F}}};
    const float count = std::max(time_s, 0.0F) / shot_s;
    const Vec3& shot = shots[static_cast<std::size_t>(count) % shots.size()];
    return trained_on(Vec2(framing), framing.z * shot.y, shot.x + 0.12F * (count - std::floor(count)),
                      shot.z);
}

}  // namespace

gfx::Camera Cameras::place(const view::CameraChoice& choice, const Moment& moment, glm::ivec2 pixels) {
    const Vec3 wanted = framing_of(moment.state, static_cast<float>(pixels.x) / static_cast<float>(pixels.y));
    if (moment.cut) *this = {};
    if (moment.cut) framing_.value = wanted;
    const Vec3 framing = framing_.follow(wanted, {1.3F}, std::abs(moment.delta_s));
    shake_.advance(moment.delta_s);
    for (const Event& event : moment.events) shake_.hit(jolt_of(event));

    gfx::Camera camera = trained_on(Vec2(framing), framing.z, 0, framing.y + 0.1F);
    if (choice.mode == view::CameraMode::highlight)
        camera = highlight_camera(choice, moment.state, framing, moment.preferences.zoom);
    if (choice.mode == view::CameraMode::director) camera = director_camera(moment.time_s, framing);
    if (choice.mode == view::CameraMode::backdrop) {
        camera = trained_on(Vec2(framing) + Vec2(-1.3F, 0.2F), framing.z * 1.2F, 0.15F, 1.1F);
    }
    camera.roll *= moment.preferences.roll;
    camera.yaw += 0.6F * shake_.swing().x * moment.preferences.shake;
    camera.pitch += 0.6F * shake_.swing().y * moment.preferences.shake;
    if (choice.mode == view::CameraMode::free) camera = choice.free;
    camera.pixels = pixels;
    return camera;
}

}  // namespace recess::duel
