#include "app/front/playground/lit_yard.hpp"

#include <fmt/core.h>

#include "gfx/bake/painting_light.hpp"
#include "gfx/sdf/cache.hpp"

namespace recess::app::playground {
namespace {

gfx::HeightMap casters_of(const Yard& yard, Vec2 slant, float texels_per_m) {
    gfx::HeightMap map(slant, half_extent, texels_per_m);
    for (const gfx::Model& prop : yard.scene.props) map.add(prop);
    for (const Yard::Mover& mover : yard.movers) map.add(mover.model);
    map.add(yard.stand_ins);
    return map;
}

LitYard light_yard(Yard yard) {
    constexpr float sun_texels_per_m = 32;
    constexpr float overhead_texels_per_m = 10;
    gfx::Scene& scene = yard.scene;
    // No game is played here, so the ground is all surround.
    scene.floor = gfx::Painting::on_ground(Vec2(1), 1);
    const gfx::HeightMap sun = casters_of(yard, scene.light.shadow_slant(), sun_texels_per_m);
    const gfx::VertexLight lighting{scene.light, scene.sky, &sun};

    LitYard lit{
        gfx::light_ground(scene, lighting, casters_of(yard, Vec2(0), overhead_texels_per_m)).surround};
    for (const gfx::Painting& sign : scene.murals) lit.signs.push_back(gfx::light_mural(sign, lighting));
    for (const gfx::Model& prop : scene.props) lit.parts.push_back({lighting.bake(prop), {}});
    // Shadows would turn with what moves.
    const gfx::VertexLight unshaded{scene.light, scene.sky};
    for (const Yard::Mover& mover : yard.movers)
        lit.parts.push_back({unshaded.bake(mover.model), mover.motion});
    return lit;
}

/// Hands each field to `carry`, in one order for writing and for reading.
template <class Carry>
void carry_yard(LitYard& yard, const Carry& carry) {
    const auto carry_size = [&](auto& list) {
        std::size_t size = list.size();
        carry(size);
        list.resize(size);
    };
    const auto carry_painting = [&](gfx::Painting& painting) {
        carry(painting.corner, painting.across, painting.down, painting.image.size, painting.image.cells);
    };
    carry_painting(yard.ground);
    carry_size(yard.signs);
    for (gfx::Painting& sign : yard.signs) carry_painting(sign);
    carry_size(yard.parts);
    for (auto& [model, motion] : yard.parts) {
        carry(model.faces.vertices, model.faces.indices, model.wires.vertices, model.wires.indices,
              model.bounds, model.two_sided, motion);
    }
}

}  // namespace

LitYard load_yard(gfx::Quality quality) {
    const bool fine = gfx::detail_for(quality) == gfx::Detail::fine;
    gfx::Blob stored = gfx::Cache().fetch(fmt::format("playground-{}", fine ? "fine" : "coarse"), [&] {
        LitYard built = light_yard(model_yard(quality));
        gfx::Blob blob;
        carry_yard(built, [&](const auto&... fields) { (blob.put(fields), ...); });
        return blob;
    });
    LitYard yard;
    carry_yard(yard, [&](auto&... fields) { (stored.take(fields), ...); });
    return yard;
}

}  // namespace recess::app::playground
