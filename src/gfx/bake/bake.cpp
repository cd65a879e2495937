#include "gfx/bake/bake.hpp"

#include <future>
#include <utility>

#include "gfx/bake/card_maker.hpp"
#include "gfx/bake/painting_light.hpp"
#include "gfx/stage/preset.hpp"

namespace recess::gfx {
namespace {

HeightMap map_of(const Scene& scene, Vec2 slant, float texels_per_m) {
    HeightMap map(slant, scene.surround.half_extent(), texels_per_m);
    for (const Model& prop : scene.props) map.add(prop);
    for (const Model& caster : scene.unseen) map.add(caster);
    for (const Bulk& bulk : scene.bulk) {
        if (bulk.mount == Mount::turning) map.add(bulk.model);
    }
    return map;
}

}  // namespace

BakedScene light_scene(const Scene& scene, const std::function<void(std::vector<LitBulk>)>& take_bulk) {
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
        std::vector<LitBulk> lit;
        lit.reserve(scene.bulk.size());
        for (const Bulk& bulk : scene.bulk) lit.push_back({bulk.mount, lighting.bake(bulk.model)});
        take_bulk(std::move(lit));
    } else {
        for (const Bulk& bulk : scene.bulk) baked.props.push_back(lighting.bake(bulk.model));
        baked.clouds = scene.clouds;
    }
    paintings.get();
    return baked;
}

BakedScene bake(const Scene& scene) {
    std::vector<CardPicture> cards;
    BakedScene baked = light_scene(scene, [&](std::vector<LitBulk> bulk) {
        CardMaker maker(scene, std::move(bulk));
        for (bool more = true; more;) more = maker.add_next(cards);
    });
    baked.cards = std::move(cards);
    return baked;
}

}  // namespace recess::gfx
