#include "games/hoops/view/controls/viewpoint.hpp"

#include <algorithm>
#include <cmath>

#include "view/look.hpp"

namespace recess::hoops {
namespace {

Vec3 level_eye(const Moment& moment) {
    return moment.state.players[moment.viewer].position + up * moment.setup.tuning.body.eye_height;
}

/// The share of `boom` that fits between `from` and the fence.
float share_inside(const Cage& cage, const Vec3& from, const Vec3& boom) {
    constexpr float clearance_m = 0.15F;
    const auto share = [](float start, float reach, float half) {
        return std::abs(reach) < 1e-4F
                   ? 1
                   : std::clamp((std::copysign(half - clearance_m, reach) - start) / reach, 0.0F, 1.0F);
    };
    return std::min(share(from.x, boom.x, cage.width / 2), share(from.z, boom.z, cage.length / 2));
}

}  // namespace

Eye Viewpoint::steadied(Eye eye, const Moment& moment) {
    eye.position = mix(level_eye(moment), eye.position, moment.preferences.bob);
    return eye;
}

gfx::Camera Viewpoint::finish(const gfx::Camera& placed, view::CameraMode mode, const Moment& moment) {
    feel(moment);
    const bool outside = mode == view::CameraMode::first_person && !moment.first_person;
    return view::comfortable(outside ? over_shoulder(placed, moment) : placed, mode, shake_,
                             moment.preferences);
}

/// It turns with the head and never lags, so looking and aiming feel as they do in first person.
gfx::Camera Viewpoint::over_shoulder(gfx::Camera camera, const Moment& moment) {
    constexpr float meets_gaze_m = 12;
    constexpr float lowest_m = 0.5F;
    const bool aiming = moment.state.players[moment.viewer].grip == Grip::aim;
    aiming_ = mix(aiming_, aiming ? 1.0F : 0.0F, moment.cut ? 1 : view::ease_share(0.07F, moment.delta_s));
    // Closer and wider while aiming, so that the raised ball does not hide the ring.
    const float closing = aiming_ * moment.preferences.zoom;
    const Vec3 boom = look_direction(camera.yaw, 0.6F * camera.pitch) * -mix(3.3F, 2.7F, closing) +
                      right_of(heading(camera.yaw)) * mix(0.7F, 0.95F, closing) + up * 0.35F;

    const Vec3 head = level_eye(moment);
    const Vec3 target = head + camera.forward() * meets_gaze_m;
    const float room = share_inside(moment.setup.court.cage, head, boom);
    // Backed against the fence, it climbs over the head instead of entering it.
    camera.position = head + boom * room + up * (0.9F * (1 - room));
    camera.position.y = std::max(camera.position.y, lowest_m);
    camera.pitch = pitch_of(target - camera.position);
    const Vec3 level_target = head + heading(camera.yaw) * meets_gaze_m;
    camera.yaw = yaw_of(level_target - camera.position);
    camera.roll = 0;
    return camera;
}

void Viewpoint::feel(const Moment& moment) {
    if (moment.cut) shake_ = {};
    shake_.advance(moment.delta_s);
    for (const Event& event : moment.events) {
        if (const auto* dunk = std::get_if<Dunk>(&event))
            shake_.hit(dunk->player == moment.viewer ? 1 : 0.55F);
        if (const auto* hit = std::get_if<Knockdown>(&event)) {
            if (hit->victim == moment.viewer) shake_.hit(1);
            if (hit->player == moment.viewer) shake_.hit(0.6F);
        }
        if (const auto* block = std::get_if<Block>(&event); block && block->player == moment.viewer)
            shake_.hit(0.6F);
    }
}

}  // namespace recess::hoops
