#include "gfx/people/model/hairdo.hpp"
#include "gfx/people/model/parts.hpp"
#include "gfx/people/model/skull.hpp"

namespace recess::gfx::people {
namespace {

/// From one ear round the chin to the other, leaving the mouth clear.
float beard(const Build& build, const Vec3& p) {
    const float thickness = mix(0.014F, 0.028F, smooth_ramp(-0.1F, -0.18F, p.y));
    const float top = mix(-0.15F, -0.02F, smooth_ramp(0.05F, 0.165F, std::abs(p.x)));
    const float behind_jaw = 0.02F - p.z + 0.3F * std::min(p.y + 0.06F, 0.0F);
    return sdf::intersect(sdf::intersect(skull(build, p) - thickness, (p.y - top) * 0.6F, 0.012F), behind_jaw,
                          0.02F);
}

float headband(const Vec3& p) {
    return sdf::intersect(cranium(p) - 0.029F, sdf::slab(p.y - 0.33F * p.z, 0.051F, 0.097F), 0.012F);
}

float peaked_cap(const Vec3& p) {
    constexpr sdf::Ellipsoid peak{{0, 0.095F, 0.17F}, {0.125F, 0.018F, 0.14F}};
    const float crown = sdf::intersect(cranium(p) - 0.028F, 0.07F + 0.15F * p.z - p.y, 0.01F);
    const float droop = 1.5F * square(p.x) - 0.1F * p.z;
    return sdf::blend(crown, peak(p + up * droop), 0.015F);
}

sdf::Field headwear_field(Headwear headwear, const Hairdo& hairdo) {
    if (headwear == Headwear::headband) return headband;
    if (headwear == Headwear::cap) return peaked_cap;
    return [ties = hairdo.ties](const Vec3& p) {
        float distance = sdf::nowhere;
        for (const sdf::Torus& tie : ties) distance = std::min(distance, tie(p));
        return distance;
    };
}

}  // namespace

void add_hair(const Physique& physique, const Shape& shape, Parts& parts) {
    const Vec3 center = physique.head_center;
    const Build& build = physique.build;
    const Hairdo hairdo(shape.hair_style);
    const auto under_scalp = [center, &build](const Vec3& p) { return skull(build, p - center) + 0.012F; };
    const auto swaying = [center, sway = hairdo.sway, crown_sway = hairdo.crown_sway](const Vec3& p) {
        const float share = sway * mix(1.0F, crown_sway, smooth_ramp(0.1F, 0.2F, p.y - center.y));
        return Weights(joint::head)
            .toward(Weights(joint::hair_tips), share * smooth_ramp(0.04F, 0.22F, cranium(p - center)));
    };
    parts.push_back(
        {.material = Material::hair,
         .region = Region::head,
         .field =
             [center, &build, hairdo, bearded = shape.beard](const Vec3& p) {
                 const float hair = hairdo(p - center);
                 return bearded ? sdf::blend(hair, beard(build, p - center), 0.008F) : hair;
             },
         .bounds = sdf::Bounds{{-0.3F, -0.26F, -0.48F}, {0.3F, 0.4F, 0.3F}}.moved(center),
         .meshing = Sculpt{.cell = 0.0055F, .triangles = {8000, 1400, 540, 200}, .hidden = under_scalp},
         .hull_swell = 0.014F,
         .weights = swaying,
         .paint = [center](const Vec3& p) { return p - center; }});
    if (shape.headwear == Headwear::none) return;
    parts.push_back(
        {.dye = Dye::headwear,
         .region = Region::head,
         .field = [center, field = headwear_field(shape.headwear, hairdo)](
                      const Vec3& p) { return field(p - center); },
         .bounds = sdf::Bounds{{-0.25F, -0.06F, -0.25F}, {0.25F, 0.3F, 0.34F}}.moved(center),
         .meshing = Sculpt{.cell = 0.0045F, .triangles = {900, 220, 110, 60}, .hidden = under_scalp},
         .occlusion_reach = 0.03F,
         .weights = swaying});
}

}  // namespace recess::gfx::people
