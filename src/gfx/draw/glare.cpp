#include "gfx/draw/glare.hpp"

#include "gfx/model/paths.hpp"

namespace recess::gfx {
namespace {

/// With no alpha, a colour is added to what is behind it.
Pixel added_light(const Vec3& color) {
    return to_pixel({color, 0});
}

}  // namespace

void Glare::draw(const Brushes& brushes, const Viewpoint& view) {
    if (lamps_.empty()) return;
    sprites_.clear();
    for (const Lamp& lamp : lamps_) {
        if (lamp.halo_m > 0) add_halo(lamp, view);
        if (lamp.beam != Vec3(0)) add_beam(lamp, view);
        if (lamp.sheen_m > 0) add_sheen(lamp, view);
    }
    brushes.use_sprite();
    sprites_.draw();
}

void Glare::add_halo(const Lamp& lamp, const Viewpoint& view) {
    if (!view.frustum.may_see({lamp.position - lamp.halo_m, lamp.position + lamp.halo_m})) return;
    const Vec3 center = lamp.position + direction_of(view.eye - lamp.position) * (0.3F * lamp.halo_m);
    const auto add = [&](float radius, const Vec3& color, float hardness) {
        add_sprite(sprites_, center, view.right * radius, view.upward * radius, added_light(color), hardness);
    };
    add(lamp.halo_m, lamp.color * 0.8F, 1);
    if (lamp.beam == Vec3(0)) add(0.3F * lamp.halo_m, glm::mix(lamp.color, Vec3(1), 0.6F), 2.4F);
}

/// Half of a soft disc, drawn on a ribbon that widens away from the lamp and turns to the eye.
void Glare::add_beam(const Lamp& lamp, const Viewpoint& view) {
    constexpr int rungs = 8;
    constexpr float half_mouth_m = 0.9F;
    const Vec3 sideways = cross(direction_of(lamp.beam), direction_of(view.eye - lamp.position));
    // Seen end on, the ribbon would spin and fill the screen.
    const float strength = 0.42F * smooth_ramp(0.1F, 0.4F, length(sideways));
    if (strength == 0) return;
    for (int rung = 0; rung <= rungs; ++rung) {
        const float along = fraction(rung, rungs);
        const Vec3 across = direction_of(sideways) * (half_mouth_m + 0.42F * length(lamp.beam) * along);
        const auto edge = [&](float side) {
            return SpriteVertex{lamp.position + lamp.beam * along + across * side,
                                {side, along},
                                1.25F,
                                added_light(lamp.color * strength)};
        };
        sprites_.strip(edge(-1), edge(1), rung > 0);
    }
}

/// A mirror would show the lamp where the line from the eye to its image meets the floor. A rough floor
/// smears that toward the eye and away, and reflects more the more it is grazed.
void Glare::add_sheen(const Lamp& lamp, const Viewpoint& view) {
    constexpr float above_shadows_m = 0.012F;
    if (view.eye.y <= 0) return;
    const Vec3 run = flat(lamp.position - view.eye);
    const float share = view.eye.y / (view.eye.y + lamp.position.y);
    const float slope = (view.eye.y + lamp.position.y) / std::max(length(run), 0.1F);
    const float strength = 0.4F * smooth_ramp(1.1F, 0.15F, slope);
    if (strength == 0) return;
    const float nearest = 0.55F * share;
    const float farthest = std::min(1.9F * share, 1.05F);
    const Vec3 center = flat(view.eye) + run * ((nearest + farthest) / 2) + up * above_shadows_m;
    add_sprite(sprites_, center, right_of(direction_of(run)) * (lamp.sheen_m * share),
               run * ((farthest - nearest) / 2), added_light(lamp.color * strength), 1.1F);
}

}  // namespace recess::gfx
