// A high-top trainer. Shoe space has its origin on the ground under the ankle, with the toe toward +z.

#include "gfx/people/model/parts.hpp"

namespace recess::gfx::people {
namespace {

constexpr float shoe_scale = 1.06F;

float shoe_upper(const Vec3& p) {
    constexpr sdf::Ellipsoid toe_box{{0, 0.058F, 0.125F}, {0.074F, 0.056F, 0.105F}};
    constexpr sdf::Capsule heel{{0, 0.07F, -0.015F}, {0, 0.165F, -0.005F}, 0.068F, 0.056F};
    constexpr sdf::Capsule instep{{0, 0.125F, 0.02F}, {0, 0.06F, 0.13F}, 0.052F, 0.05F};
    constexpr sdf::Torus collar{{0, 0.183F, -0.007F}, {0, 0.989F, -0.148F}, 0.053F, 0.016F};
    constexpr sdf::RoundBox tongue{{0, 0.188F, 0.058F}, {0.03F, 0.038F, 0.012F}, 0.011F};
    const float foot = sdf::blend(sdf::blend(toe_box(p), heel(p), 0.04F), instep(p), 0.03F);
    const float boot = sdf::intersect(foot, sdf::slab(p.y, 0.02F, 0.192F), 0.012F);
    return sdf::blend(boot, std::min(collar(p), tongue(p)), 0.008F);
}

float shoe_sole(const Vec3& p) {
    constexpr sdf::Ellipse heel{{0, -0.018F}, {0.075F, 0.075F}};
    constexpr sdf::Ellipse forefoot{{0, 0.13F}, {0.083F, 0.11F}};
    const Vec2 plan{p.x, p.z};
    return sdf::intersect(sdf::blend(heel(plan), forefoot(plan), 0.07F), sdf::slab(p.y, 0, 0.05F), 0.016F);
}

/// The shoe is shaped and painted flat, and this curls its toe up.
Vec3 to_shoe_space(const Physique& physique, const Vec3& p) {
    Vec3 q = (p - physique.ankle + up * skeleton::ankle_height) / shoe_scale;
    q.y -= 0.8F * square(std::max(q.z - 0.1F, 0.0F));
    return q;
}

}  // namespace

void add_shoes(const Physique& physique, Parts& parts) {
    const auto field = [&](const Vec3& p) {
        const Vec3 q = to_shoe_space(physique, p);
        return std::min(shoe_upper(q), shoe_sole(q)) * shoe_scale;
    };
    // The collar gives with the ankle.
    const auto weights = [&](const Vec3& p) {
        const Vec3 q = to_shoe_space(physique, p);
        const float give = 0.7F * smooth_ramp(0.11F, 0.21F, q.y) * smooth_ramp(0.13F, 0.06F, q.z);
        return Weights(joint::foot).toward(Weights(joint::shin), give);
    };
    parts.push_back(
        {.material = Material::shoe,
         .region = Region::legs,
         .field = field,
         .bounds = sdf::Bounds{{-0.11F, -0.14F, -0.12F}, {0.11F, 0.14F, 0.28F}}.moved(physique.ankle),
         .paired = true,
         .meshing = Sculpt{.cell = 0.005F, .triangles = {1600, 340, 140, 44}},
         .occlusion_reach = 0.035F,
         .weights = weights,
         .paint = [&](const Vec3& p) { return to_shoe_space(physique, sdf::fold(p)); }});
}

}  // namespace recess::gfx::people
