#include "gfx/people/model/parts.hpp"
#include "gfx/people/model/skull.hpp"

namespace recess::gfx::people {
namespace {

/// Ears and earrings face half forward.
constexpr Vec3 ear_facing{0.6F, 0, 0.8F};

float nose(float size, const Vec3& p) {
    const sdf::Ellipsoid tip{{0, -0.048F, 0.172F}, Vec3{0.021F, 0.019F, 0.026F} * size};
    const sdf::Sphere wing{{0.019F * size, -0.055F, 0.163F}, 0.0135F * size};
    constexpr sdf::Capsule bridge{{0, 0, 0.15F}, {0, -0.04F, 0.168F}, 0.01F, 0.014F};
    return sdf::blend(sdf::blend(tip(p), wing(p), 0.008F), bridge(p), 0.012F);
}

float ear(const Vec3& p) {
    constexpr Vec3 root{0.172F, -0.03F, -0.002F};
    constexpr sdf::Ellipsoid shell{{0, 0, 0}, {0.036F, 0.046F, 0.018F}};
    constexpr sdf::Ellipsoid hollow{{0.007F, 0, 0.016F}, {0.018F, 0.027F, 0.014F}};
    const Vec3 q{dot(p - root, cross(up, ear_facing)), p.y - root.y, dot(p - root, ear_facing)};
    return sdf::carve(shell(q), hollow(q), 0.008F);
}

float face(const Build& build, const Vec3& p) {
    constexpr sdf::Sphere cheek{{0.074F, -0.068F, 0.098F}, 0.05F};
    // The lips stand out from the jaw, so that the face has a profile.
    constexpr sdf::Ellipsoid upper_lip{{0, -0.089F, 0.134F}, {0.05F, 0.02F, 0.03F}};
    constexpr sdf::Ellipsoid lower_lip{{0, -0.119F, 0.126F}, {0.04F, 0.016F, 0.028F}};
    const float lips = sdf::blend(upper_lip(p), lower_lip(p), 0.006F);
    const float head = sdf::blend(sdf::blend(skull(build, p), cheek(p), 0.03F), lips, 0.014F);
    return sdf::blend(head, p.x > 0.1F ? ear(p) : nose(build.nose, p), 0.012F);
}

/// Lit as an egg, a face shows no hollows; the nose and ears, which stand off the skull, keep their own
/// shape.
Vec3 softened_normal(const Build& build, const Vec3& p, const Vec3& normal) {
    const float cheek_height = std::abs(p.x) > 0.04F || p.y < -0.075F ? 0.008F : 0;
    const float on_skull = smooth_ramp(0.012F, 0.002F, skull(build, p) - cheek_height);
    return direction_of(mix(normal, direction_of({p.x, 0.6F * p.y, p.z}), 0.55F * on_skull));
}

}  // namespace

void add_head(const Physique& physique, const Shape& shape, Parts& parts) {
    const Vec3 center = physique.head_center;
    const Build& build = physique.build;
    const auto under_hair = [center](const Vec3& p) { return hairline(p - center) + 0.016F; };
    const auto rigid = [](const Vec3&) { return Weights(joint::head); };
    parts.push_back(
        {.material = Material::face,
         .region = Region::head,
         .field = [center, &build](const Vec3& p) { return face(build, sdf::fold(p - center)); },
         .bounds = {center - 0.23F, center + 0.23F},
         .meshing = Sculpt{.cell = 0.005F, .triangles = {2800, 640, 270, 100}, .hidden = under_hair},
         .occlusion_reach = 0.045F,
         .weights = rigid,
         .paint = [center](const Vec3& p) { return p - center; },
         .bend_normal = [center, &build](
                            const Vec3& p,
                            const Vec3& normal) { return softened_normal(build, p - center, normal); }});
    if (!shape.earrings) return;
    const sdf::Torus earring{center + Vec3{0.183F, -0.092F, 0.012F}, ear_facing, 0.024F, 0.006F};
    parts.push_back({.dye = Dye::gold,
                     .region = Region::head,
                     .field = earring,
                     .bounds = {earring.center - 0.04F, earring.center + 0.04F},
                     .paired = true,
                     .meshing = Sculpt{.cell = 0.0025F, .triangles = {240, 64, 36, 0}},
                     .occlusion_reach = 0.01F,
                     .weights = rigid});
}

}  // namespace recess::gfx::people
