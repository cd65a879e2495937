#include "gfx/people/visibility.hpp"

#include <algorithm>
#include <cmath>

namespace recess::gfx::people {

Viewpoint::Viewpoint(const Camera& camera, Quality quality)
    : eye_(camera.position), picture_height_at_1m_(2 * std::tan(camera.vertical_fov / 2)), quality_(quality) {
    // A point is in view where −w < x < w and −w < y < w, and each of those is a plane in the world.
    const glm::mat4 rows = glm::transpose(camera.view_projection());
    sides_ = {rows[3] + rows[0], rows[3] - rows[0], rows[3] + rows[1], rows[3] - rows[1]};
    for (glm::vec4& side : sides_) side /= length(Vec3(side));
}

Visibility Viewpoint::visibility_of(const Figure& figure, Level finest) const {
    const Level level = std::max(finest, level_at(figure.pose[skeleton::chest].position));
    Visibility visibility;
    for (int region = 0; region < region_count; ++region) {
        if (sees(figure.pose, static_cast<Region>(region))) visibility[region] = level;
    }
    if (figure.first_person) visibility[static_cast<int>(Region::head)].reset();
    return visibility;
}

bool Viewpoint::sees(const Vec3& center, float radius) const {
    return std::ranges::all_of(
        sides_, [&](const glm::vec4& side) { return dot(side, glm::vec4(center, 1)) > -radius; });
}

bool Viewpoint::sees(const skeleton::Pose& pose, Region region) const {
    using namespace skeleton;
    // From the rig's joint to the centre of a ball that holds what the bone carries, in the bind pose.
    const auto sees_round = [&](Bone bone, const Vec3& offset, float radius) {
        return sees(pose[bone].position + pose[bone].rotation * offset, radius);
    };
    const auto sees_limb = [&](Bone bone, float girth) {
        const Vec3 half = (pose[bone + 1].position - pose[bone].position) / 2.0F;
        return sees(pose[bone].position + half, length(half) + girth);
    };
    const auto on_either_side = [](auto test) { return test(left) || test(right); };
    switch (region) {
        case Region::head: return sees_round(head, {0, 0.25F, -0.05F}, 0.55F);
        case Region::trunk: return sees_round(chest, {}, 0.36F);
        case Region::arms:
            return sees_round(chest, {}, 0.36F) || on_either_side([&](Side side) {
                       return sees_limb(on_side(left_upper_arm, side), 0.1F) ||
                              sees_limb(on_side(left_forearm, side), 0.08F) ||
                              sees_round(on_side(left_hand, side), bind_arm_direction(side) * 0.1F, 0.16F);
                   });
        case Region::legs:
            return on_either_side([&](Side side) {
                return sees_limb(on_side(left_thigh, side), 0.2F) ||
                       sees_limb(on_side(left_shin, side), 0.3F);
            });
    }
    return true;
}

Level Viewpoint::level_at(const Vec3& position) const {
    // By quality: the least share of the picture's height that a figure fills at each level but the last.
    constexpr float never = 1e6F;
    constexpr std::array<std::array<float, level_count - 1>, 3> least_shares{
        {{never, 0.85F, 0.24F}, {never, 0.25F, 0.08F}, {0.25F, 0.08F, 0}}};
    constexpr float figure_height = 1.83F;
    const float picture_height = picture_height_at_1m_ * length(position - eye_);
    const auto too_small = [&](float share) { return figure_height < share * picture_height; };
    return static_cast<Level>(std::ranges::count_if(least_shares[static_cast<int>(quality_)], too_small));
}

}  // namespace recess::gfx::people
