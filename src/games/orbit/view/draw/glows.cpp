#include "games/orbit/view/draw/glows.hpp"

#include <array>

#include "games/orbit/view/cameras.hpp"

namespace recess::orbit {

void Glows::begin(const gfx::Camera& camera) {
    constexpr float pixels_high = 720;  // So that the least sizes grow with the window.
    eye_ = camera.position;
    facing_ = attitude_of(camera);
    pixel_angle_ = 2 * std::tan(camera.vertical_fov / 2) / pixels_high;
    batch_.clear();
}

float Glows::presence(const Vec3& point, float radius) const {
    return ramp(1 + 1.6F * radius, 2 + 2.4F * radius, depth_of(point));
}

void Glows::disc(const Vec3& centre, float radius, const glm::vec4& color, float hardness) {
    const float seen = presence(centre, radius);
    if (seen > 0) {
        gfx::add_sprite(batch_, centre, facing_.right() * radius, facing_.top * radius,
                        gfx::to_pixel(color * seen), hardness);
    }
}

void Glows::streak(const Vec3& centre, const Vec3& half_length, float radius, const glm::vec4& color,
                   float hardness) {
    const float seen = presence(centre, 4 * radius);
    if (seen <= 0) return;
    const Vec3 sight = direction_of(centre - eye_);
    const Vec3 across = direction_of(cross(half_length, sight), facing_.right());
    const Vec3 along = cross(sight, across);
    gfx::add_sprite(batch_, centre, across * radius, along * (radius + dot(half_length, along)),
                    gfx::to_pixel(color * seen), hardness);
}

void Glows::glint(const Vec3& centre, float radius, float turn, const glm::vec4& color) {
    constexpr float thinness = 0.1F;
    const float seen = presence(centre, radius);
    if (seen <= 0) return;
    const Attitude rays = facing_.rolled(turn);
    const gfx::Pixel pixel = gfx::to_pixel(color * seen);
    gfx::add_sprite(batch_, centre, rays.right() * radius, rays.top * radius * thinness, pixel, 1);
    gfx::add_sprite(batch_, centre, rays.right() * radius * thinness, rays.top * radius, pixel, 1);
}

void Glows::ribbon(std::span<const Knot> knots, float hardness) {
    constexpr float least_px = 1.7F;
    bool joined = false;
    for (std::size_t index = 0; index < knots.size(); ++index) {
        const Knot& knot = knots[index];
        const Vec3& before = knots[index == 0 ? 0 : index - 1].position;
        const Vec3& after = knots[std::min(index + 1, knots.size() - 1)].position;
        if (std::max({depth_of(before), depth_of(knot.position), depth_of(after)}) <= 0) {
            joined = false;
            continue;
        }
        const float radius = std::max(knot.radius, least_px * pixel_at(knot.position));
        const Vec3 side = direction_of(cross(after - before, knot.position - eye_), facing_.right()) * radius;
        const gfx::Pixel color = gfx::to_pixel(knot.color * presence(knot.position, 6 * knot.radius));
        batch_.strip({knot.position - side, {-1, 0}, hardness, color},
                     {knot.position + side, {1, 0}, hardness, color}, joined);
        joined = true;
    }
}

void Glows::hoop(const Vec3& centre, const Vec3& first, const Vec3& second, float radius,
                 const glm::vec4& color) {
    constexpr int sides = 32;
    std::array<Knot, sides + 1> knots;
    for (int side = 0; side <= sides; ++side) {
        const float angle = 2 * pi * static_cast<float>(side) / sides;
        knots[side] = {centre + first * cosine(angle) + second * sine(angle), radius, color};
    }
    ribbon(knots, 1.5F);
}

}  // namespace recess::orbit
