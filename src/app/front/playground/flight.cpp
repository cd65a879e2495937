#include "app/front/playground/flight.hpp"

#include <cmath>

namespace recess::app::playground {
namespace {

/// A dive that is cut short levels out above the ground.
Vec3 coasted(const Vec3& position, Vec3 coasting) {
    constexpr float lowest_m = 1.1F;
    const float room = position.y - lowest_m;
    if (coasting.y < 0 && room > 0) coasting.y = room * std::tanh(coasting.y / room);
    return position + coasting;
}

}  // namespace

gfx::Camera camera_for(const Place& place, glm::ivec2 pixels, float covered) {
    constexpr float widest_half_view = 0.62F;  // The tangent of 32°.
    const Vec3 eye = origin + place.site.to_plan(place.shot.eye);
    const Vec3 sight = origin + place.site.to_plan(place.shot.subject) - eye;
    const float aspect = static_cast<float>(pixels.x) / static_cast<float>(pixels.y);
    const float height_m = std::max(place.shot.span.y, place.shot.span.x / (aspect * (1 - covered)));
    const float half_view = std::min(height_m / (2 * length(sight)), widest_half_view);
    // The middle of what is left lies `covered` of the way from the picture's middle to its edge. Things
    // there are stretched by 1 / cos of that angle, so the view widens to make room.
    const float aside = arctangent(covered * aspect * half_view, 1);
    const float widened = std::min(half_view / cosine(aside), widest_half_view);
    return {.position = eye,
            .yaw = yaw_of(sight) + arctangent(covered * aspect * widened, 1),
            .pitch = pitch_of(sight),
            .vertical_fov = 2 * arctangent(widened, 1),
            .pixels = pixels};
}

void Flight::take_off() {
    start_ = camera_;
    start_velocity_ = velocity_;
    course_.reset();
    turn_ = 0;
    progress_ = 0;
}

void Flight::swoop_from(const gfx::Camera& camera, float duration_s) {
    camera_ = camera;
    velocity_ = {};
    take_off();
    course_ = {.duration_s = duration_s};
}

const gfx::Camera& Flight::advance(const gfx::Camera& goal, float delta_s) {
    if (progress_ < 1) {
        // Far goals are behind fences and trees, and the arc clears them.
        constexpr float arc_per_m = 0.27F;
        const float distance = flat_distance(start_.position, goal.position);
        const float already_up = std::max(start_.position.y - goal.position.y, 0.0F) / 2;
        if (!course_) course_ = {0.65F + distance / 55, std::max(arc_per_m * distance - already_up, 0.0F)};
        progress_ = std::min(progress_ + delta_s / course_->duration_s, 1.0F);
    }
    const gfx::Camera next = progress_ < 1 ? between(goal) : goal;
    if (delta_s > 0) velocity_ = progress_ < 1 ? (next.position - camera_.position) / delta_s : Vec3(0);
    return camera_ = next;
}

gfx::Camera Flight::between(const gfx::Camera& goal) {
    constexpr float gaze_m = 26;  // While up in the air, it looks down at about this far off.
    const float t = progress_;
    const float eased = smooth_ramp(0, 1, t);
    // Hermite's curve for the speed at the start; and a hump that is level at both ends.
    const Vec3 coasting = start_velocity_ * (course_->duration_s * t * square(1 - t));
    const float lift = course_->arc_m * square(4 * t * (1 - t));
    turn_ += wrap_angle(goal.yaw - start_.yaw - turn_);

    gfx::Camera camera = goal;
    camera.position = coasted(mix(start_.position, goal.position, eased) + up * lift, coasting);
    camera.yaw = start_.yaw + turn_ * eased;
    camera.pitch = mix(start_.pitch, goal.pitch, eased) - arctangent(lift, gaze_m);
    camera.vertical_fov = mix(start_.vertical_fov, goal.vertical_fov, eased);
    return camera;
}

}  // namespace recess::app::playground
