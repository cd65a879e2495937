#include "gfx/bake/painting_light.hpp"

#include <cmath>

#include "gfx/image/filter.hpp"
#include "gfx/image/painter.hpp"

namespace recess::gfx {
namespace {

/// A caster that lies on the ground is no obstacle.
constexpr float on_ground_m = 0.02F;

Grid<float> softly_lit(const HeightMap& map, float height, Vec2 half_extent, float blur_m) {
    Grid<float> lit = map.lit_at(height, half_extent);
    const float texels_per_m = static_cast<float>(lit.size.x) / (2 * half_extent.x);
    const int radius = std::max(1, static_cast<int>(std::lround(blur_m * texels_per_m)));
    blur(lit, radius);
    return lit;
}

/// Lamps cast no shadows, so their light is smooth and a coarse grid holds it.
Grid<Vec3> lamplight_over(const Painting& ground, const VertexLight& lighting) {
    constexpr float cells_per_m = 4;
    Grid<Vec3> grid(lighting.lamps.empty() ? glm::ivec2(2)
                                           : glm::ivec2(2 * cells_per_m * ground.half_extent()));
    for_each_cell(grid.size,
                  [&](int x, int y, Vec2 uv) { grid.at(x, y) = lighting.lamplight(ground.point(uv), up); });
    return grid;
}

/// The sun, the sky and the lamps over one painting on the ground.
class GroundLight {
public:
    GroundLight(const Painting& ground, const VertexLight& lighting, const HeightMap& overhead)
        : sun_(softly_lit(*lighting.sun, on_ground_m, ground.half_extent(), 0.04F)),
          sky_(softly_lit(overhead, on_ground_m, ground.half_extent(), 0.3F)),
          lamps_(lamplight_over(ground, lighting)),
          fill_(lighting.light.on_scenery * lighting.light.sky_fill * Vec3(1.05F, 0.94F, 1.03F)),
          sunshine_(lighting.light.on_scenery * lighting.light.sun_color * 0.72F),
          daylight_(lighting.light.on_scenery.g) {}

    float sun(Vec2 uv) const { return sample(sun_, uv); }
    Vec3 lamps(Vec2 uv) const { return sample(lamps_, uv); }
    float open(Vec2 uv) const { return mix(0.62F, 1.0F, sample(sky_, uv)); }

    /// Shade that only multiplied would turn yellow paint olive, so it adds a little violet.
    Vec3 color(const Pixel& paint, float sun, float open, const Vec3& lamps) const {
        constexpr Vec3 violet{0.04F, 0.008F, 0.045F};
        constexpr Vec3 sheen{0.012F, 0.008F, 0.003F};
        const Vec3 seen(to_color(paint));
        // At night the sun stands for floodlights, so a shadow loses much of the lamps' light too.
        const Vec3 received = fill_ + sunshine_ * sun + lamps * mix(0.4F, 1.0F, sun);
        return to_screen(seen * seen * received * open + sheen * (sun * daylight_)) +
               violet * ((1 - sun) * daylight_);
    }

private:
    Grid<float> sun_;
    Grid<float> sky_;
    Grid<Vec3> lamps_;
    Vec3 fill_;
    Vec3 sunshine_;
    float daylight_;
};

void paint_shaded_markings(Image& floor, Vec2 half_extent, const Markings& markings) {
    Painter painter(floor, static_cast<float>(floor.size.x) / (2 * half_extent.x));
    const auto on_floor = [&](const Vec3& point) { return Vec2(point.x, point.z) + half_extent; };
    for (const Path& line : markings.lines) {
        for (std::size_t point = 1; point < line.size(); ++point) {
            painter.line(on_floor(line[point - 1]), on_floor(line[point]), markings.half_width,
                         {markings.shaded, 1});
        }
    }
}

}  // namespace

LitGround light_ground(const Scene& scene, const VertexLight& lighting, const HeightMap& overhead) {
    LitGround lit{scene.floor, scene.floor.image, scene.surround};
    const GroundLight over_floor(scene.floor, lighting, overhead);
    for_each_cell(lit.floor.image.size, [&](int x, int y, Vec2 uv) {
        Pixel& pixel = lit.floor.image.at(x, y);
        const float sun = over_floor.sun(uv);
        const float open = over_floor.open(uv);
        const Vec3 lamps = over_floor.lamps(uv);
        lit.floor_shaded.at(x, y) = to_pixel({over_floor.color(pixel, 0, open, lamps), 1});
        pixel = to_pixel({over_floor.color(pixel, sun, open, lamps), sun});
    });
    paint_shaded_markings(lit.floor_shaded, scene.floor.half_extent(), scene.markings);

    const GroundLight around(scene.surround, lighting, overhead);
    for_each_cell(lit.surround.image.size, [&](int x, int y, Vec2 uv) {
        Pixel& pixel = lit.surround.image.at(x, y);
        const Vec3 color = around.color(pixel, around.sun(uv), around.open(uv), around.lamps(uv));
        pixel = to_pixel({lighting.fogged(color, lit.surround.point(uv)), 1});
    });
    return lit;
}

Painting light_mural(Painting mural, const VertexLight& lighting) {
    constexpr float clear_of_wall_m = 0.15F;
    constexpr int pixels_a_sample = 2;
    const Light& light = lighting.light;
    const Vec3 normal = mural.normal();
    Grid<float> sun(mural.image.size / pixels_a_sample);
    for_each_cell(sun.size, [&](int x, int y, Vec2 uv) {
        sun.at(x, y) = lighting.sun->share_reaching(mural.point(uv) + normal * clear_of_wall_m, 0.09F, 8);
    });
    blur(sun, 1);

    // A wall that the sun is behind is lit by the sunny ground in front of it.
    const float band = light.band(normal);
    const Vec3 fill = light.fill(normal) * mix(1.45F, 1.2F, band) + light.sun_color * mix(0.3F, 0.06F, band);
    const Vec3 sunshine = light.sun_color * (band * 0.8F);
    for_each_cell(mural.image.size, [&](int x, int y, Vec2 uv) {
        Pixel& pixel = mural.image.at(x, y);
        const Vec3 seen(to_color(pixel));
        const float open = mix(0.7F, 1.0F, smooth_ramp(1, 0.82F, uv.y) * smooth_ramp(0, 0.08F, uv.y));
        pixel = to_pixel({to_screen(seen * seen * (fill + sunshine * sample(sun, uv)) * open), 1});
    });
    return mural;
}

ShadeMap shade_over(Vec2 half_extent, const Light& light, const HeightMap& sun) {
    constexpr int layer_count = 4;  // One a metre, from the ground up.
    constexpr float texels_per_m = 8;
    constexpr float blur_m = 0.2F;
    ShadeMap shade{.half_extent = half_extent + glm::abs(light.shadow_slant()) * float{layer_count}};
    shade.layers = Image(glm::ivec2(2.0F * shade.half_extent * texels_per_m));
    for (int layer = 0; layer < layer_count; ++layer) {
        const Grid<float> lit =
            softly_lit(sun, static_cast<float>(layer) + on_ground_m, shade.half_extent, blur_m);
        for_each_cell(shade.layers.size, [&](int x, int y, Vec2 uv) {
            shade.layers.at(x, y)[layer] = to_pixel(glm::vec4(sample(lit, uv))).r;
        });
    }
    return shade;
}

}  // namespace recess::gfx
