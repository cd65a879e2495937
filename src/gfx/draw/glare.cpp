#include "gfx/draw/glare.hpp"

#include <array>

#include "gfx/model/paths.hpp"

namespace recess::gfx {
namespace {

/// With no alpha, a colour is added to what is behind it.
Pixel added_light(const Vec3& color) {
    return to_pixel({color, 0});
}

/// The share of a soft disc's radius beyond which it adds too little light to see.
constexpr float visible_share = 0.86F;

/// A soft disc cut down to the octagon that shows, which has three fifths of a square's pixels.
void add_glow(Batch<SpriteVertex>& batch, const Vec3& center, const Vec3& half_across, const Vec3& half_up,
              const Vec3& color) {
    constexpr float half_side = 0.414F;
    constexpr std::array<Vec2, 4> rungs{{{half_side, -1}, {1, -half_side}, {1, half_side}, {half_side, 1}}};
    for (const Vec2& rung : rungs) {
        const auto edge = [&](float side) {
            const Vec2 corner = rung * Vec2(side, 1) * visible_share;
            return SpriteVertex{center + half_across * corner.x + half_up * corner.y, corner, 1,
                                added_light(color)};
        };
        batch.strip(edge(-1), edge(1), rung.y > -1);
    }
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
    add_glow(sprites_, center, view.right * lamp.halo_m, view.upward * lamp.halo_m, lamp.color * 0.8F);
    if (lamp.beam != Vec3(0)) return;
    const float bulb_m = 0.3F * lamp.halo_m;
    add_sprite(sprites_, center, view.right * bulb_m, view.upward * bulb_m,
               added_light(glm::mix(lamp.color, Vec3(1), 0.6F)), 2.4F);
}

/// Half of a soft disc, drawn on a ribbon that widens away from the lamp and turns to the eye.
void Glare::add_beam(const Lamp& lamp, const Viewpoint& view) {
    constexpr int rungs = 8;
    constexpr float half_mouth_m = 1;
    constexpr float hardness = 2.4F;
    constexpr float rim = 0.93F;
    const Vec3 sideways = cross(direction_of(lamp.beam), direction_of(view.eye - lamp.position));
    // Seen end on, the ribbon would spin and fill the screen.
    const float strength = 0.24F * smooth_ramp(0.1F, 0.4F, length(sideways));
    if (strength == 0) return;
    for (int rung = 0; rung <= rungs; ++rung) {
        const float along = rim * fraction(rung, rungs);
        const float shown = std::sqrt(std::max(square(rim) - square(along), 0.0F));
        const Vec3 across = direction_of(sideways) * (half_mouth_m + 0.3F * length(lamp.beam) * along);
        const auto edge = [&](float side) {
            return SpriteVertex{lamp.position + lamp.beam * along + across * side,
                                {side, along},
                                hardness,
                                added_light(lamp.color * strength)};
        };
        sprites_.strip(edge(-shown), edge(shown), rung > 0);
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
    if (strength < 0.02F) return;
    const float nearest = 0.55F * share;
    const float farthest = std::min(1.9F * share, 1.05F);
    const Vec3 center = flat(view.eye) + run * ((nearest + farthest) / 2) + up * above_shadows_m;
    add_glow(sprites_, center, right_of(direction_of(run)) * (lamp.sheen_m * share),
             run * ((farthest - nearest) / 2), lamp.color * (1.15F * strength));
}

}  // namespace recess::gfx
