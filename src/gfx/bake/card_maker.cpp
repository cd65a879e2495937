#include "gfx/bake/card_maker.hpp"

#include <utility>

#include "gfx/bake/vertex_light.hpp"
#include "gfx/gl/state.hpp"
#include "gfx/stage/preset.hpp"

namespace recess::gfx {
namespace {

/// The pixels that a metre covers one metre from the camera, at 720 lines. Cards are made for that size.
constexpr float card_focal_px = 650;

constexpr int horizon_panels = 12;
constexpr float horizon_distance_m = 500;

/// Between two elevations. It overlaps its neighbours a little, to leave no crack.
CardFrame horizon_frame(int panel, float lowest, float highest) {
    constexpr float overlap_m = 0.3F;
    const float yaw = 2 * pi * fraction(panel, horizon_panels);
    const float half_width = horizon_distance_m * std::tan(pi / horizon_panels) + overlap_m;
    return {.mount = Mount::horizon,
            .foot = heading(yaw) * -horizon_distance_m,
            .yaw = yaw,
            .low = {-half_width, horizon_distance_m * std::tan(lowest) - overlap_m},
            .high = {half_width, horizon_distance_m * std::tan(highest)}};
}

/// Marks all of a panel that is below `full_horizon` as covered.
void keep_low_sky(CardPicture& panel) {
    const float top = horizon_distance_m / std::cos(pi / horizon_panels) * std::tan(full_horizon);
    for_each_cell(panel.image.size, [&](int x, int y, Vec2 uv) {
        if (mix(panel.frame.high.y, panel.frame.low.y, uv.y) <= top) panel.image.at(x, y).a = 255;
    });
}

}  // namespace

CardMaker::CardMaker(const Scene& scene, std::vector<LitBulk> bulk)
    : scene_(scene), bulk_(std::move(bulk)), heavens_(scene.sky, scene.light.to_sun, scene.clouds) {}

bool CardMaker::add_next(std::vector<CardPicture>& cards) {
    if (next_ >= bulk_.size()) {
        add_horizon_panel(static_cast<int>(next_ - bulk_.size()), cards);
    } else if (const LitBulk bulk = std::move(bulk_[next_]); bulk.mount == Mount::horizon) {
        skyline_.emplace_back(bulk.model);
    } else {
        cards.push_back(card_of(bulk));
    }
    return ++next_ < bulk_.size() + horizon_panels;
}

CardPicture CardMaker::card_of(const LitBulk& bulk) {
    const CardFrame frame = frame_for(bulk.model, bulk.mount, typical_eye);
    // As sharp as it is needed from a little way inside the floor's nearest edge.
    constexpr float inside_m = 5;
    const Vec3 nearest = glm::clamp(frame.foot, scene_.floor.corner, -scene_.floor.corner);
    const float distance = flat_distance(frame.foot, nearest) + inside_m;
    const Prop prop(bulk.model);
    return studio_.shoot(frame, typical_eye, card_focal_px * preset_of(scene_.quality).sharpness / distance,
                         [&](const glm::mat4& to_clip) { draw(prop, to_clip); });
}

void CardMaker::add_horizon_panel(int panel, std::vector<CardPicture>& cards) {
    const Studio::Subject far_view = [&](const glm::mat4& to_clip) {
        for (const Prop& prop : skyline_) draw(prop, glm::translate(to_clip, -typical_eye));
        // The sky leaves the alpha clear, so that tiles with nothing else in them are dropped.
        glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_FALSE);
        heavens_.draw_sky(brushes_, to_clip);
        glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
        heavens_.draw_clouds(brushes_, to_clip);
    };
    constexpr float pixels_per_m = 1.15F * card_focal_px / horizon_distance_m;
    const float lowest = scene_.roofline - (scene_.roofline < 0 ? radians(22) : radians(8.5F));
    CardFrame lower = horizon_frame(panel, lowest, scene_.roofline);
    lower.behind_roofs = true;
    cards.push_back(studio_.shoot(lower, {}, pixels_per_m, far_view));
    cards.push_back(
        studio_.shoot(horizon_frame(panel, scene_.roofline, radians(44)), {}, pixels_per_m, far_view));
    keep_low_sky(cards.back());
}

void CardMaker::draw(const Prop& prop, const glm::mat4& to_clip) const {
    if (!Frustum(to_clip).may_see(prop.bounds)) return;
    set_pass(prop.two_sided ? Pass::two_sided : Pass::opaque);
    brushes_.use_colored(to_clip);
    prop.faces.draw();
}

}  // namespace recess::gfx
