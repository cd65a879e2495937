#pragma once

#include <glm/mat3x3.hpp>

#include <functional>

#include "gfx/model/model.hpp"
#include "gfx/model/quad_mesh.hpp"

namespace recess::gfx {

/// Adds shapes to a model, in a frame of its own. It is a small value: `at` and its kin give another that
/// works on the same model somewhere else.
class Modeller {
public:
    explicit Modeller(Model& model) : model_(&model) {}

    Modeller at(const Vec3& offset, float yaw = 0) const;
    Modeller turned(const Vec3& axis, float angle) const;
    Modeller scaled(float factor) const;

    Vec3 to_world(const Vec3& point) const { return origin_ + turn_ * point * scale_; }
    bool fine() const { return model_->detail == Detail::fine; }
    void make_two_sided() const { model_->two_sided = true; }

    /// `half` is half its extent. Its edges are cut back by `bevel` and shaded as if round.
    void box(const Vec3& center, const Vec3& half, const Paint& paint, float bevel = 0) const;

    /// Open at its ends. On a coarse model a thin one is only a wire, which hides nothing drawn after it.
    void tube(const Path& path, float start_radius, float end_radius, const Paint& paint) const;
    void tube(const Path& path, float radius, const Paint& paint) const { tube(path, radius, radius, paint); }

    /// Has faces however thin it is.
    void solid_tube(const Path& path, float radius, const Paint& paint) const;

    /// Spins a profile of (radius, height), given from the bottom up, about the upright through `foot`.
    /// Gentle bends are shaded smoothly and sharp ones keep their edge. With `sides` 0 the detail decides.
    void lathe(const Vec3& foot, const std::vector<Vec2>& profile, const Paint& paint, int sides = 0) const;

    /// Draws a section of (right, up) along a path, mitred at the bends and open at the ends. The section's
    /// outside is on the right of someone who walks along it.
    void sweep(const Path& path, const std::vector<Vec2>& section, const Paint& paint) const;

    /// A grid of `cells` over `point_at`, whose u and v run from 0 to 1. It faces along ∂u × ∂v.
    void surface(glm::ivec2 cells, const std::function<Vec3(Vec2 uv)>& point_at, const Paint& paint) const;

    /// Subdivides a cage, as often as the detail calls for, and shades it smoothly.
    void smooth(const QuadMesh& cage, const Paint& paint) const;

    /// An ellipsoid of `bands` from pole to pole and twice as many sides.
    void orb(const Vec3& center, const Vec3& radii, const Paint& paint, int bands = 4) const;

    /// The same, with each vertex made from its place and its unit normal.
    using Dresser = std::function<ModelVertex(const Vec3& position, const Vec3& normal)>;
    void orb(const Vec3& center, const Vec3& radii, int bands, const Dresser& dress) const;

    /// A parallelogram that faces along `half_across` × `half_up`, shaded from its lower edge to its upper.
    void panel(const Vec3& center, const Vec3& half_across, const Vec3& half_up, const Paint& lower,
               const Paint& upper) const;
    void panel(const Vec3& center, const Vec3& half_across, const Vec3& half_up, const Paint& paint) const {
        panel(center, half_across, half_up, paint, paint);
    }

    /// Fills a convex outline that faces +z, shaded from its lowest point to its highest.
    void plate(const Path& outline, const Paint& lower, const Paint& upper) const;

    /// For shapes of one's own: returns the vertex's index.
    std::uint32_t vertex(const Vec3& position, const Vec3& normal, const Paint& paint) const;

    /// Joins the last `corners` vertices into a convex face, wound to agree with their normals.
    void close_face(std::uint32_t corners) const;

private:
    void triangle(std::uint32_t a, std::uint32_t b, std::uint32_t c) const;
    void quad(std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d) const;
    void pipe(const Path& path, float start_radius, float end_radius, const Paint& paint, int sides) const;
    void join_last_rings(int sides) const;
    void ring(const Vec3& foot, Vec2 point, Vec2 normal, const Paint& paint, int sides) const;
    void bevelled_box(const Vec3& center, const Vec3& half, const Paint& paint, float bevel) const;
    void add_wire(Wire wire) const;
    std::uint32_t vertex_count() const { return static_cast<std::uint32_t>(model_->vertices.size()); }

    Model* model_;
    Vec3 origin_{};
    glm::mat3 turn_{1};
    float scale_ = 1;
};

inline constexpr Vec3 x_axis{1, 0, 0};
inline constexpr Vec3 z_axis{0, 0, 1};

}  // namespace recess::gfx
