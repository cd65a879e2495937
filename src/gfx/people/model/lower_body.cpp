#include "gfx/people/model/parts.hpp"

namespace recess::gfx::people {
namespace {

/// How far down the leg a garment reaches.
float hem_reach(const Physique& physique, Cut cut) {
    if (cut == Cut::gi) return physique.leg_length - 0.13F;
    if (cut == Cut::sweater_and_trousers) return physique.leg_length - 0.09F;
    return 0.4F * physique.leg_length - 0.03F * physique.build.feminine;
}

/// From the axis of the left leg to a point.
Vec3 off_leg(const Physique& physique, const Vec3& p) {
    return p - physique.hip - physique.leg_direction * physique.down_leg(p);
}

float bottom_cloth(const Physique& physique, Cut cut, const Vec3& p) {
    const Build& build = physique.build;
    const sdf::RoundBox seat{
        {0, 0.93F, 0.012F * build.belly},
        {0.15F + 0.016F * build.belly - 0.01F * build.feminine, 0.125F, 0.108F + 0.02F * build.belly},
        0.09F};
    constexpr sdf::Ellipsoid gusset{{0, 0.835F, 0}, {0.06F, 0.075F, 0.075F}};
    const float hem = hem_reach(physique, cut);
    const sdf::Capsule tube{physique.hip + physique.leg_direction * 0.04F,
                            physique.hip + physique.leg_direction * hem,
                            0.092F * mix(1.0F, build.limbs, 0.7F), hem_radius(build, cut)};

    const Vec3 left = sdf::fold(p);
    const float down = physique.down_leg(left);
    const Vec3 round = off_leg(physique, left);
    const float folds =
        0.007F * sine(6 * arctangent(round.x, round.z) + 11 * down) * smooth_ramp(0, 0.22F, down);
    const Vec3 q = physique.to_average(p);
    return sdf::blend(sdf::blend(seat(q), gusset(q), 0.04F),
                      sdf::intersect(tube(left) + folds, down - hem, 0.02F), 0.04F);
}

/// x is up from the hem, y out from the leg's axis and z forward.
Vec3 bottom_paint(const Physique& physique, Cut cut, const Vec3& p) {
    const Vec3 left = sdf::fold(p);
    return {hem_reach(physique, cut) - physique.down_leg(left), off_leg(physique, left).x, p.z};
}

Part leg_in_sock(const Physique& physique, Cut cut) {
    const float top = hem_reach(physique, Cut::vest_and_shorts) - 0.08F;
    const float knee = length(physique.rig.joints[skeleton::left_shin] - physique.hip);
    const float ankle = physique.leg_length;
    const float sock = 0.725F * ankle;
    const auto field = [&, sock](const Vec3& p) {
        return physique.leg(p) - 0.006F * smooth_ramp(sock - 0.008F, sock + 0.004F, physique.down_leg(p));
    };
    Wrap wrap{.axis = {physique.hip, physique.leg_direction, 0.13F},
              .rings = {{top, distant},
                        {knee - 0.08F, close},
                        {knee - 0.045F, middle},
                        {knee, distant},
                        {knee + 0.035F, close},
                        {knee + 0.075F, middle},
                        {knee + 0.125F, close},
                        {sock - 0.008F, close},
                        {sock + 0.004F, distant},
                        {ankle - 0.11F, close},
                        {ankle - 0.02F, distant}},
              .sides = {22, 11, 8, 5}};
    if (has_trousers(cut)) std::erase_if(wrap.rings, [&](const Wrap::Ring& ring) { return ring.at < sock; });
    return {.material = Material::knit,
            .dye = Dye::trim,
            .region = Region::legs,
            .field = field,
            .bounds = {{0.01F, 0.1F, -0.13F}, {physique.ankle.x + 0.1F, physique.hip.y - 0.15F, 0.13F}},
            .paired = true,
            .meshing = wrap,
            .occlusion_reach = 0.05F,
            .weights = [&](const Vec3& p) { return physique.lower_body_weights(p); },
            .paint =
                [&, sock](const Vec3& p) {
                    return Vec3{0, 0, physique.down_leg(sdf::fold(p)) - sock};
                }};
}

/// Round the hem of the top, with a knot and two ends.
Part belt(const Physique& physique) {
    const float belly = physique.build.belly;
    const auto field = [&physique, belly](const Vec3& p) {
        const Vec3 q = physique.to_average(p);
        const float girth = 0.18F - 0.018F * physique.build.feminine + 0.032F * belly;
        const float round = length(Vec2(q.x, 1.25F * (q.z - 0.02F * belly))) - girth;
        const Vec3 knot{0, 1.01F, girth / 1.25F + 0.02F * belly + 0.008F};
        const sdf::Capsule end{knot, knot + Vec3{0.07F, q.x > 0 ? -0.2F : -0.15F, 0.025F}, 0.014F, 0.021F};
        const float tie = std::min(end(sdf::fold(q)), sdf::Sphere{knot, 0.034F}(q));
        return sdf::blend(sdf::intersect(round, std::abs(q.y - knot.y) - 0.034F, 0.012F), tie, 0.006F);
    };
    return {.dye = Dye::sleeve,
            .region = Region::trunk,
            .field = field,
            .bounds = sdf::Bounds{{-0.32F, 0.76F, -0.26F}, {0.32F, 1.07F, 0.34F}}.moved(physique.lift),
            .meshing = Sculpt{.cell = 0.007F, .triangles = {900, 320, 140, 60}},
            .occlusion_reach = 0.02F,
            .weights = [&](const Vec3& p) { return physique.trunk_weights(p); }};
}

Part drawstring(const Physique& physique) {
    const float front = (0.108F + 0.032F * physique.build.belly) * physique.trunk_scale.z + 0.004F;
    const Vec3 knot = physique.lift + Vec3{0, 0.968F, front};
    const auto field = [knot](const Vec3& p) {
        const sdf::Capsule end{knot, knot + Vec3{0.02F, p.x > 0 ? -0.066F : -0.052F, 0.005F}, 0.0052F,
                               0.0062F};
        return sdf::blend(end(sdf::fold(p)), sdf::Sphere{knot, 0.011F}(p), 0.004F);
    };
    return {.dye = Dye::trim,
            .region = Region::legs,
            .field = field,
            .bounds = {knot - Vec3{0.04F, 0.09F, 0.03F}, knot + 0.04F},
            .meshing = Sculpt{.cell = 0.003F, .triangles = {200, 40, 0, 0}},
            .occlusion_reach = 0.01F,
            .weights = [&](const Vec3& p) { return physique.lower_body_weights(p); }};
}

}  // namespace

void add_lower_body(const Physique& physique, Cut cut, Parts& parts) {
    const auto weights = [&](const Vec3& p) { return physique.lower_body_weights(p); };
    const auto under_top = [&](const Vec3& p) { return 1.04F - physique.to_average(p).y; };
    const float span = physique.ankle.x + 0.13F;
    parts.push_back(
        {.material = Material::bottom,
         .region = Region::legs,
         .field = [&, cut](const Vec3& p) { return bottom_cloth(physique, cut, p); },
         .bounds = {{-span, physique.hip.y - hem_reach(physique, cut) - 0.05F, -0.2F},
                    {span, physique.hip.y + 0.18F, 0.22F}},
         .meshing =
             Sculpt{
                 .cell = 0.008F, .triangles = {3000, 700, 280, 104}, .ripple = 0.006F, .hidden = under_top},
         .occlusion_reach = 0.04F,
         .weights = weights,
         .paint = [&, cut](const Vec3& p) { return bottom_paint(physique, cut, p); }});
    if (cut != Cut::sweater_and_trousers) parts.push_back(leg_in_sock(physique, cut));
    if (cut == Cut::gi) parts.push_back(belt(physique));
    if (cut == Cut::vest_and_shorts) parts.push_back(drawstring(physique));
}

}  // namespace recess::gfx::people
