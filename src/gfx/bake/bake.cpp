#include "gfx/bake/bake.hpp"

#include <future>

#include "gfx/bake/painting_light.hpp"
#include "gfx/bake/studio.hpp"
#include "gfx/gl/state.hpp"

namespace recess::gfx {
namespace {

/// The pixels that a metre covers one metre from the camera, at 720 lines. Cards are made for that size.
constexpr float card_focal_px = 650;

HeightMap map_of(const Scene& scene, Vec2 slant, float texels_per_m) {
    HeightMap map(slant, scene.surround.half_extent(), texels_per_m);
    for (const Model& prop : scene.props) map.add(prop);
    for (const Bulk& bulk : scene.bulk) {
        if (bulk.mount == Mount::turning) map.add(bulk.model);
    }
    return map;
}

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

/// Turns bulk into cards.
class CardMaker {
public:
    explicit CardMaker(const Scene& scene)
        : scene_(scene), focal_px_(card_focal_px * preset_of(scene.quality).sharpness) {}

    CardPicture card_of(const LitModel& model, Mount mount) {
        const CardFrame frame = frame_for(model, mount, typical_eye);
        // As sharp as it is needed from a little way inside the floor's nearest edge.
        constexpr float inside_m = 5;
        const Vec3 nearest = glm::clamp(frame.foot, scene_.floor.corner, -scene_.floor.corner);
        const float distance = flat_distance(frame.foot, nearest) + inside_m;
        const Prop prop(model);
        return studio_.shoot(frame, typical_eye, focal_px_ / distance,
                             [&](const glm::mat4& to_clip) { draw(prop, to_clip); });
    }

    /// A ring of panels with the skyline, the clouds and the sky behind them.
    void add_horizon(const std::vector<Prop>& skyline, std::vector<CardPicture>& cards) {
        const Heavens heavens(scene_.sky, scene_.light.to_sun, scene_.clouds);
        const Studio::Subject far_view = [&](const glm::mat4& to_clip) {
            for (const Prop& prop : skyline) draw(prop, glm::translate(to_clip, -typical_eye));
            // The sky leaves the alpha clear, so that tiles with nothing else in them are dropped.
            glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_FALSE);
            heavens.draw_sky(brushes_, to_clip);
            glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
            heavens.draw_clouds(brushes_, to_clip);
        };
        constexpr float pixels_per_m = 1.15F * card_focal_px / horizon_distance_m;
        const float lowest = scene_.roofline - (scene_.roofline < 0 ? radians(22) : radians(8.5F));
        for (int panel = 0; panel < horizon_panels; ++panel) {
            CardFrame lower = horizon_frame(panel, lowest, scene_.roofline);
            lower.behind_roofs = true;
            cards.push_back(studio_.shoot(lower, {}, pixels_per_m, far_view));
            cards.push_back(studio_.shoot(horizon_frame(panel, scene_.roofline, radians(44)), {},
                                          pixels_per_m, far_view));
            keep_low_sky(cards.back());
        }
    }

private:
    void draw(const Prop& prop, const glm::mat4& to_clip) const {
        if (!Frustum(to_clip).may_see(prop.bounds)) return;
        set_pass(prop.two_sided ? Pass::two_sided : Pass::opaque);
        brushes_.use_colored(to_clip);
        prop.faces.draw();
    }

    const Scene& scene_;
    float focal_px_;
    Brushes brushes_;
    Studio studio_;
};

std::vector<CardPicture> cards_of(const Scene& scene, const VertexLight& lighting) {
    CardMaker maker(scene);
    std::vector<CardPicture> cards;
    std::vector<Prop> skyline;
    for (const Bulk& bulk : scene.bulk) {
        const LitModel model = lighting.bake(bulk.model);
        if (bulk.mount == Mount::horizon) {
            skyline.emplace_back(model);
        } else {
            cards.push_back(maker.card_of(model, bulk.mount));
        }
    }
    maker.add_horizon(skyline, cards);
    return cards;
}

}  // namespace

BakedScene bake(const Scene& scene) {
    const bool cards = preset_of(scene.quality).cards;
    const HeightMap sun = map_of(scene, scene.light.shadow_slant(), cards ? 20 : 32);
    std::vector<Lamp> reaching = scene.lamps;
    std::erase_if(reaching, [](const Lamp& lamp) { return lamp.reach_m == 0; });
    const VertexLight lighting{scene.light, scene.sky, &sun, reaching};
    BakedScene baked{.light = scene.light,
                     .sky = scene.sky,
                     .enclosure = scene.enclosure,
                     .markings = scene.markings,
                     .murals = scene.glowing_murals,
                     .signs = scene.signs,
                     .netting = scene.netting,
                     .lamps = scene.lamps,
                     .flags = scene.flags};

    std::future<void> paintings = std::async(std::launch::async, [&] {
        constexpr float overhead_texels_per_m = 8;
        baked.ground = light_ground(scene, lighting, map_of(scene, Vec2(0), overhead_texels_per_m));
        baked.shade = shade_over(scene.floor.half_extent(), scene.light, sun);
        for (const Painting& mural : scene.murals) baked.murals.push_back(light_mural(mural, lighting));
    });
    for (const Model& prop : scene.props) baked.props.push_back(lighting.bake(prop));
    if (cards) {
        baked.cards = cards_of(scene, lighting);
    } else {
        for (const Bulk& bulk : scene.bulk) baked.props.push_back(lighting.bake(bulk.model));
        baked.clouds = scene.clouds;
    }
    paintings.get();
    return baked;
}

}  // namespace recess::gfx
