#pragma once

#include <glm/gtc/matrix_transform.hpp>
#include <glm/mat4x4.hpp>

#include <optional>

#include "core/math.hpp"

namespace recess::gfx {

struct Camera {
    Vec3 position{};
    float yaw = 0;
    float pitch = 0;
    float roll = 0;
    float vertical_fov = radians(58);
    glm::ivec2 pixels{1280, 720};  ///< The size of the picture.

    Vec3 forward() const { return look_direction(yaw, pitch); }

    /// How many metres a pixel covers one metre away.
    float pixel_angle() const { return 2 * std::tan(vertical_fov / 2) / static_cast<float>(pixels.y); }

    glm::mat4 view() const {
        const Vec3 top =
            look_direction(yaw, pitch + pi / 2) * cosine(roll) + right_of(heading(yaw)) * sine(roll);
        return glm::lookAt(position, position + forward(), top);
    }

    glm::mat4 projection() const {
        constexpr float near_m = 0.08F;
        constexpr float far_m = 900;
        return glm::perspective(vertical_fov, static_cast<float>(pixels.x) / static_cast<float>(pixels.y),
                                near_m, far_m);
    }

    glm::mat4 view_projection() const { return projection() * view(); }

    /// In pixels from the top left, perhaps off the picture; nothing for a point behind the camera.
    std::optional<Vec2> project(const Vec3& point) const {
        const glm::vec4 clip = view_projection() * glm::vec4(point, 1);
        if (clip.w <= 1e-3F) return std::nullopt;
        return (Vec2(clip.x, -clip.y) / clip.w + 1.0F) * 0.5F * Vec2(pixels);
    }
};

}  // namespace recess::gfx
