#include "gfx/image/textures.hpp"

#include <cmath>

#include "gfx/image/filter.hpp"
#include "gfx/image/noise.hpp"

namespace recess::gfx {
namespace {

template <class Brightness>
void shade_picture(Image& picture, Vec2 size, Brightness brightness_at) {
    for_each_cell(picture.size, [&](int x, int y, Vec2 uv) {
        picture.at(x, y) = to_pixel({Vec3(to_color(picture.at(x, y))) * brightness_at(uv * size), 1});
    });
}

/// Two square blurs make a tent, which has no corners that show.
Grid<float> spread_out(Grid<float> grid, float radius_px) {
    for (int pass = 0; pass < 2; ++pass)
        blur(grid, std::max(1, static_cast<int>(std::lround(radius_px / 2))));
    return grid;
}

}  // namespace

void lay_masonry(Image& picture, Vec2 size, const Masonry& masonry) {
    constexpr float half_joint_m = 0.024F;
    shade_picture(picture, size, [&](Vec2 spot) {
        Vec2 blocks = spot / masonry.block_m;
        blocks.x += std::floor(blocks.y) * masonry.stagger;
        const Vec2 to_joint = (0.5F - glm::abs(glm::fract(blocks) - 0.5F)) * masonry.block_m;
        const float joint = smooth_ramp(half_joint_m, 0, std::min(to_joint.x, to_joint.y));
        return 1 + masonry.relief * (0.6F * (speckle(blocks) - 0.5F) - joint);
    });
}

void stain(Image& picture, Vec2 size, float depth) {
    shade_picture(picture, size, [&](Vec2 spot) {
        return 1 - depth * (0.6F * mottle(spot * 0.4F) + 0.25F * mottle(spot * 2.1F) +
                            0.15F * speckle(spot * 16.0F));
    });
}

void add_neon(Image& picture, Vec2 size, const Vec3& color, const std::function<void(Painter&)>& draw) {
    const float pixels_per_m = static_cast<float>(picture.size.x) / size.x;
    Image strokes(picture.size);
    Painter painter(strokes, pixels_per_m);
    draw(painter);
    Grid<float> tube(picture.size);
    std::ranges::transform(strokes.cells, tube.cells.begin(),
                           [](const Pixel& pixel) { return to_color(pixel).a; });

    const Grid<float> bright = spread_out(tube, 0.1F * pixels_per_m);
    const Grid<float> faint = spread_out(tube, 0.5F * pixels_per_m);
    const glm::vec4 hot{glm::mix(color, Vec3(1), 0.78F), 1};
    for (std::size_t cell = 0; cell < tube.cells.size(); ++cell) {
        const float halo = 1 - std::exp(-2.2F * bright.cells[cell] - 2.0F * faint.cells[cell]);
        const glm::vec4 under = to_color(picture.cells[cell]) + glm::vec4(color * halo, 0);
        picture.cells[cell] = to_pixel(glm::mix(under, hot, tube.cells[cell]));
    }
}

}  // namespace recess::gfx
