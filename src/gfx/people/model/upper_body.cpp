#include "gfx/people/model/parts.hpp"

namespace recess::gfx::people {
namespace {

constexpr float top_hem_height = 0.985F;
constexpr float cloth_gap = 0.013F;

/// How far down the arm a sleeve reaches.
float sleeve_length(Cut cut) {
    return cut == Cut::sweater_and_trousers ? 0.5F : 0.17F;
}

float top_openings(const Physique& physique, Cut cut, const Vec3& p) {
    const Vec3 q = sdf::fold(physique.to_average(p));
    const float depth = is_sporting(cut) ? mix(neck_hole.radii.y, neck_hole_back_depth, ramp(0, -0.07F, q.z))
                                         : neck_hole_back_depth;
    const float neck = sdf::Ellipse{neck_hole.center, {neck_hole.radii.x, depth}}(Vec2(q));
    return is_sporting(cut) ? std::min(neck, arm_hole(Vec2(q))) : neck;
}

float top_cloth(const Physique& physique, Cut cut, const Vec3& p) {
    const Build& build = physique.build;
    const Vec3 q = physique.to_average(p);
    // Below the chest it hangs straight, as an oval tube, and gathers into slanting folds.
    const float girth = 0.165F - 0.018F * build.feminine;
    const sdf::Capsule drape{{0, 1.2F, 0}, {0, 1.03F, 0}, girth, girth + 0.032F * build.belly};
    const float folds = 0.006F * sine(9 * arctangent(q.x, q.z) + 22 * q.y) * smooth_ramp(1.2F, 1.03F, q.y);
    float cloth = folds + sdf::blend(physique.torso(p) - cloth_gap,
                                     drape({q.x, q.y, 1.27F * (q.z - 0.02F * build.belly)}), 0.02F);
    cloth = sdf::intersect(cloth, top_hem_height - q.y, 0.035F);
    if (!is_sporting(cut)) {
        const Vec3 left = sdf::fold(p);
        const float sleeve = sdf::intersect(physique.arm(left) - cloth_gap,
                                            physique.down_arm(left) - sleeve_length(cut), 0.012F);
        cloth = sdf::blend(cloth, sleeve, 0.03F);
    }
    return sdf::carve(cloth, top_openings(physique, cut, p), 0.008F);
}

Part top(const Physique& physique, Cut cut) {
    const bool vest = is_sporting(cut);
    const float span = vest ? physique.shoulder.x + 0.08F : physique.wrist.x + 0.06F;
    // A vest that followed the arms would flare into wings when they rise.
    const auto weights = vest ? &Physique::trunk_weights : &Physique::upper_body_weights;
    return {.material = Material::top,
            .region = vest ? Region::trunk : Region::arms,
            .field = [&, cut](const Vec3& p) { return top_cloth(physique, cut, p); },
            .bounds = sdf::Bounds{{-span, 0.95F, -0.22F}, {span, 1.5F, 0.28F}}.moved(physique.lift),
            .meshing = vest ? Sculpt{.cell = 0.0065F, .triangles = {3600, 900, 320, 110}}
                            : Sculpt{.cell = 0.008F, .triangles = {4000, 1600, 700, 260}, .ripple = 0.008F},
            .weights = [&, weights](const Vec3& p) { return (physique.*weights)(p); },
            .paint = [&](const Vec3& p) { return physique.to_average(p); }};
}

/// The neck, and what shows of the chest through the top's openings.
Part bare_torso(const Physique& physique, Cut cut) {
    constexpr float margin = 0.02F;
    const auto under_top = [&, cut](const Vec3& p) { return margin - top_openings(physique, cut, p); };
    const float span = physique.shoulder.x + 0.06F;
    return {.region = Region::trunk,
            .field = [&](const Vec3& p) { return physique.torso_and_neck(p); },
            .bounds = sdf::Bounds{{-span, 1.12F, -0.18F}, {span, 1.64F, 0.2F}}.moved(physique.lift),
            .meshing = Sculpt{.cell = 0.008F, .triangles = {1200, 340, 110, 44}, .hidden = under_top},
            .occlusion_reach = 0.04F,
            .occlusion_strength = 0.7F,
            .weights = [&](const Vec3& p) { return physique.trunk_weights(p); }};
}

/// From within the chest, where it flares to fill the armhole, to within the wristband.
Part bare_arm(const Physique& physique, const Shape& shape) {
    constexpr float elbow = skeleton::upper_arm_length;
    Wrap wrap{.axis = {physique.shoulder, physique.arm_direction, 0.04F + 0.075F * physique.build.limbs},
              .rings = {{-0.075F, distant},
                        {-0.05F, close},
                        {-0.03F, middle},
                        {-0.012F, close},
                        {0.01F, distant},
                        {0.035F, close},
                        {0.065F, middle},
                        {0.11F, close},
                        {0.16F, close},
                        {elbow - 0.07F, middle},
                        {elbow - 0.035F, close},
                        {elbow, distant},
                        {elbow + 0.035F, close},
                        {elbow + 0.07F, distant},
                        {elbow + 0.115F, close},
                        {elbow + 0.16F, close},
                        {elbow + 0.21F, distant}},
              .sides = {26, 14, 7, 5}};
    if (shape.cut == Cut::tee_and_shorts) {
        std::erase_if(wrap.rings, [](const Wrap::Ring& ring) { return ring.at < 0.1F; });
        wrap.rings.front().coarsest = distant;
    }
    // An arm sleeve starts below the right deltoid.
    const auto into_sleeve = [&](const Vec3& p) {
        return Vec3{0, 0, p.x > 0 ? -1 : physique.down_arm(sdf::fold(p)) - 0.13F};
    };
    Part arm{
        .region = Region::arms,
        .field =
            [&](const Vec3& p) { return sdf::blend(physique.torso(p) + 0.002F, physique.arm(p), 0.035F); },
        .bounds = sdf::Bounds{{-0.1F, -0.32F, -0.11F}, {0.53F, 0.11F, 0.11F}}.moved(physique.shoulder),
        .paired = true,
        .meshing = wrap,
        .occlusion_reach = 0.04F,
        .occlusion_strength = 0.3F,
        .weights = [&](const Vec3& p) { return physique.upper_body_weights(p); }};
    if (shape.arm_sleeve) {
        arm.material = Material::knit;
        arm.dye = Dye::sleeve;
        arm.paint = into_sleeve;
    }
    return arm;
}

}  // namespace

void add_upper_body(const Physique& physique, const Shape& shape, Parts& parts) {
    if (shape.cut != Cut::sweater_and_trousers) parts.push_back(bare_arm(physique, shape));
    parts.push_back(bare_torso(physique, shape.cut));
    parts.push_back(top(physique, shape.cut));
}

}  // namespace recess::gfx::people
