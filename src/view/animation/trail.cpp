#include "view/animation/trail.hpp"

#include "skeleton/rotation.hpp"

namespace recess::view {

void Trail::apply(gfx::Figure& figure, float delta_s) {
    // In metres, and in metres for each m/s.
    constexpr float hair_length = 0.12F;
    constexpr float furthest_hair = 0.13F;
    constexpr float furthest_cloth = 0.05F;
    constexpr Vec3 hair_drag{0.018F, 0.045F, 0.018F};
    constexpr Vec3 cloth_drag{0.007F, 0.012F, 0.007F};
    // Behind the crown, so that a turn of the head swings a ponytail too.
    const Vec3 hair_at = figure.pose[skeleton::head] * Vec3{0, 0.3F, -0.25F};
    const Vec3 hips_at = figure.pose[skeleton::pelvis].position;
    // Hair is modelled as it hangs from an upright head, and goes on hanging when the head tips.
    const Vec3 droop = (figure.pose[skeleton::head].rotation * up - up) * hair_length;
    if (!started_) hair_ = {limit_length(droop, furthest_hair)};
    if (started_ && delta_s > 0) {
        hair_.follow(limit_length(droop + (hair_at_ - hair_at) / delta_s * hair_drag, furthest_hair),
                     {.hertz = 3.2F, .damping = 0.3F}, delta_s);
        cloth_.follow(limit_length((hips_at_ - hips_at) / delta_s * cloth_drag, furthest_cloth),
                      {.hertz = 4, .damping = 0.35F}, delta_s);
    }
    started_ = true;
    hair_at_ = hair_at;
    hips_at_ = hips_at;
    figure.hair_sway = limit_length(hair_.value, 1.3F * furthest_hair);
    figure.cloth_sway = limit_length(cloth_.value, 1.3F * furthest_cloth);
}

}  // namespace recess::view
