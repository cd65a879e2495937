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
    const float depth = cut == Cut::vest_and_shorts
                            ? mix(neck_hole.radii.y, neck_hole_back_depth, ramp(0, -0.07F, q.z))
                            : neck_hole_back_depth;
    const float neck = sdf::Ellipse{neck_hole.center, {neck_hole.radii.x, depth}}(Vec2(q));
    return cut == Cut::vest_and_shorts ? std::min(neck, arm_hole(Vec2(q))) : neck;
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
    if (cut != Cut::vest_and_shorts) {
        const Vec3 left = sdf::fold(p);
        const float sleeve = sdf::intersect(physique.arm(left) - cloth_gap,
                                            physique.down_arm(left) - sleeve_length(cut), 0.012F);
        cloth = sdf::blend(cloth, sleeve, 0.03F);
    }
    return sdf::carve(cloth, top_openings(physique, cut, p), 0.008F);
}

/// Skin is kept a little way in under each edge of the top, where a pose may bare it.
float under_top(const Physique& physique, Cut cut, const Vec3& p) {
    constexpr float margin = 0.035F;
    const Vec3 left = sdf::fold(p);
    const bool on_arm = physique.arm(left) < physique.torso(p);
    if (on_arm && cut != Cut::vest_and_shorts) return physique.down_arm(left) - sleeve_length(cut) + margin;
    if (on_arm) return margin;
    return margin - top_openings(physique, cut, p);
}

/// An arm sleeve starts below the right deltoid.
Vec3 arm_paint(const Physique& physique, const Vec3& p) {
    return {0, 0, physique.down_arm({-p.x, p.y, p.z}) - 0.14F - (p.x > -physique.shoulder.x ? 0.1F : 0)};
}

}  // namespace

void add_upper_body(const Physique& physique, Cut cut, Parts& parts) {
    const bool vest = cut == Cut::vest_and_shorts;
    const float arm_span = physique.wrist.x + 0.06F;
    const float top_span = vest ? physique.shoulder.x + 0.08F : arm_span;
    parts.push_back(
        {.cover = Cover::sleeve,
         .region = Region::arms,
         .field = [&](const Vec3& p) { return physique.upper_body(p); },
         .bounds = sdf::Bounds{{-arm_span, 0.97F, -0.18F}, {arm_span, 1.64F, 0.22F}}.moved(physique.lift),
         .hidden = [&, cut](const Vec3& p) { return under_top(physique, cut, p); },
         .cell = 0.009F,
         .triangles = {4200, 1300, 520, 190},
         .ripple = 0.008F,
         .occlusion_reach = 0.05F,
         .weights = [&](const Vec3& p) { return physique.upper_body_weights(p); },
         .paint = [&](const Vec3& p) { return arm_paint(physique, p); }});
    // A vest that followed the arms would flare into wings when they rise.
    const auto weights = vest ? &Physique::trunk_weights : &Physique::upper_body_weights;
    parts.push_back(
        {.material = Material::top,
         .region = vest ? Region::trunk : Region::arms,
         .field = [&, cut](const Vec3& p) { return top_cloth(physique, cut, p); },
         .bounds = sdf::Bounds{{-top_span, 0.95F, -0.22F}, {top_span, 1.5F, 0.28F}}.moved(physique.lift),
         .cell = 0.007F,
         .triangles = {3400, vest ? 900 : 1600, vest ? 400 : 700, vest ? 140 : 260},
         .ripple = vest ? 0 : 0.008F,
         .weights = [&, weights](const Vec3& p) { return (physique.*weights)(p); },
         .paint = [&](const Vec3& p) { return physique.to_average(p); }});
}

}  // namespace recess::gfx::people
