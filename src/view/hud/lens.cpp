#include "view/hud/lens.hpp"

namespace recess::view {

Lens::Lens(const ui::Canvas& canvas, const gfx::Camera& camera)
    : view_(camera.view()),
      centre_(canvas.bounds().centre()),
      focal_length_(centre_.y / std::tan(camera.vertical_fov / 2)) {}

std::optional<Vec2> Lens::project(const Vec3& point) const {
    constexpr float nearest_m = 0.1F;
    const glm::vec4 seen = view_ * glm::vec4(point, 1);
    if (-seen.z < nearest_m) return std::nullopt;
    return centre_ + Vec2{seen.x, -seen.y} * (focal_length_ / -seen.z);
}

float Lens::scale_at(const Vec3& point) const {
    return focal_length_ / std::max(-(view_ * glm::vec4(point, 1)).z, 0.1F);
}

Vec2 Lens::bearing(const Vec3& point) const {
    const glm::vec4 seen = view_ * glm::vec4(point, 1);
    const Vec2 toward{seen.x, seen.z > 0 ? seen.z + std::max(-seen.y, 0.0F) : -seen.y};
    return length(toward) > 1e-4F ? toward / length(toward) : Vec2{0, 1};
}

}  // namespace recess::view
