#pragma once

#include <span>

#include "games/orbit/view/moment.hpp"
#include "gfx/camera.hpp"
#include "gfx/draw/batch.hpp"

namespace recess::orbit {

/// Light that is added to what is behind it.
inline glm::vec4 shine(const Vec3& color, float strength) {
    return {color * strength, 0};
}

/// Paint that hides `opacity` of what is behind it.
inline glm::vec4 coat(const Vec3& color, float opacity) {
    return {color * opacity, opacity};
}

/// A frame's billboards and ribbons, in the order that they are drawn. Colours come from `shine` or `coat`.
/// What comes close to the eye fades out, so that nothing blinds the pilot or fills the picture many times.
class Glows {
public:
    /// A point along a ribbon.
    struct Knot {
        Vec3 position{};
        float radius = 0;
        glm::vec4 color{};
    };

    void begin(const gfx::Camera& camera);

    /// `hardness` is as a SpriteVertex has it.
    void disc(const Vec3& centre, float radius, const glm::vec4& color, float hardness = 1);
    void bubble(const Vec3& centre, float radius, const glm::vec4& color) {
        disc(centre, radius, color, -14);
    }
    /// A disc that is drawn out by `half_length` each way.
    void streak(const Vec3& centre, const Vec3& half_length, float radius, const glm::vec4& color,
                float hardness = 1);
    /// Four thin rays.
    void glint(const Vec3& centre, float radius, float turn, const glm::vec4& color);
    /// It is never too thin to see.
    void ribbon(std::span<const Knot> knots, float hardness = 1);
    /// A ribbon round `centre`, through the ends of two radii.
    void hoop(const Vec3& centre, const Vec3& first, const Vec3& second, float radius,
              const glm::vec4& color);

    /// The metres that one pixel covers at `point`.
    float pixel_at(const Vec3& point) const { return std::max(depth_of(point), 0.0F) * pixel_angle_; }
    const Vec3& eye() const { return eye_; }
    const gfx::Batch<gfx::SpriteVertex>& batch() const { return batch_; }

private:
    float depth_of(const Vec3& point) const { return dot(point - eye_, facing_.ahead); }
    /// From 0 to 1.
    float presence(const Vec3& point, float radius) const;

    Vec3 eye_{};
    Attitude facing_;
    float pixel_angle_ = 0;
    gfx::Batch<gfx::SpriteVertex> batch_;
};

}  // namespace recess::orbit
