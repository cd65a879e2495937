#include "app/editing/boom.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace recess::app {
namespace {

constexpr float boom_fov = radians(48);

}  // namespace

void Boom::turn(float right, float upward) {
    yaw = wrap_angle(yaw - right);
    pitch = std::clamp(pitch + upward, radians(-80), radians(-12));
}

void Boom::zoom(float factor) {
    distance_m = std::clamp(distance_m * factor, nearest_m, farthest_m);
}

void Boom::face_broadside(std::span<const Vec3> places) {
    const auto farthest_from = [&](const Vec3& from) {
        return *std::ranges::max_element(places, {},
                                         [&](const Vec3& place) { return flat_distance(place, from); });
    };
    const Vec3 end = farthest_from(places.front());
    const float turn = wrap_angle(yaw_of(farthest_from(end) - end) + pi / 2 - yaw);
    yaw = wrap_angle(yaw + (std::abs(turn) > pi / 2 ? turn + pi : turn));
}

void Boom::frame(std::span<const Vec3> places, glm::ivec2 pixels, float covered_pixels) {
    Vec3 least = places.front();
    Vec3 most = least;
    for (const Vec3& place : places) {
        least = glm::min(least, place);
        most = glm::max(most, place);
    }
    target = (least + most) / 2.0F;

    const Vec2 margin = Vec2{0.07F, 0.17F} * static_cast<float>(pixels.y);
    const auto in_sight = [&](const Vec3& place) {
        const std::optional<Vec2> seen = camera(pixels, covered_pixels).project(place);
        return seen && seen->x > covered_pixels + margin.x &&
               seen->x < static_cast<float>(pixels.x) - margin.x && seen->y > margin.y &&
               seen->y < static_cast<float>(pixels.y) - margin.y;
    };
    distance_m = 2 * nearest_m;
    while (distance_m < farthest_m && !std::ranges::all_of(places, in_sight)) zoom(1.04F);
}

gfx::Camera Boom::camera(glm::ivec2 pixels, float covered_pixels) const {
    gfx::Camera camera{.yaw = yaw, .pitch = pitch, .vertical_fov = boom_fov, .pixels = pixels};
    const float aside_m = covered_pixels / 2 * camera.pixel_angle() * distance_m;
    camera.position = target - camera.forward() * distance_m - right_of(heading(yaw)) * aside_m;
    return camera;
}

std::optional<Vec3> point_under(const gfx::Camera& camera, Vec2 pixel, float height) {
    constexpr float least_slope = 0.03F;
    const Vec2 slant = (pixel - Vec2(camera.pixels) / 2.0F) * camera.pixel_angle();
    const Vec3 right = right_of(heading(camera.yaw));
    const Vec3 sight = camera.forward() + right * slant.x - cross(right, camera.forward()) * slant.y;
    const float rise = height - camera.position.y;
    if (std::abs(sight.y) < least_slope || rise * sight.y <= 0) return std::nullopt;
    return camera.position + sight * (rise / sight.y);
}

}  // namespace recess::app
