#include "games/trail/view/draw/cutouts.hpp"

#include <algorithm>

#include "games/trail/view/draw/air.hpp"
#include "gfx/bake/studio.hpp"
#include "gfx/bake/vertex_light.hpp"
#include "gfx/gl/state.hpp"
#include "gfx/scenery/clouds.hpp"
#include "gfx/scenery/foliage.hpp"
#include "gfx/stage/preset.hpp"

namespace recess::trail {
namespace {

gfx::Model model_plant(Cutout cutout) {
    gfx::Model model;
    const gfx::Modeller ground(model);
    Random random = Random::stream(7, static_cast<std::uint32_t>(cutout));
    const auto tree = [&](gfx::Habit habit, const gfx::Leafage& leaves) {
        gfx::add_tree(ground, habit, {leaves, 1.5F}, random);
    };
    switch (cutout) {
        case Cutout::lime: tree(gfx::Habit::spreading, gfx::lime_leaves); break;
        case Cutout::cherry: tree(gfx::Habit::spreading, gfx::cherry_leaves); break;
        case Cutout::maple: tree(gfx::Habit::spreading, gfx::golden_leaves); break;
        case Cutout::poplar: tree(gfx::Habit::poplar, gfx::sea_green_leaves); break;
        case Cutout::bush: gfx::add_bush(ground, {gfx::lime_leaves, 1.5F}, random); break;
        default: gfx::add_bush(ground, {{0x2B6E60, 0x74B85C, 0xFFB8D8}, 1.5F}, random);
    }
    return model;
}

gfx::CardPicture photograph(const gfx::Model& model, float height_px, gfx::Studio& studio,
                            const gfx::Brushes& brushes) {
    constexpr Vec3 eye{0, 22, 60};
    gfx::Light light = morning_light();
    light.sun_color *= 1.3F;
    const gfx::LitModel lit = gfx::VertexLight{.light = light}.bake(model);
    gfx::CardFrame frame = gfx::frame_for(lit, gfx::Mount::turning, eye);
    frame.low.y = -0.3F;
    const gfx::Mesh mesh = lit.faces.to_mesh();
    return studio.shoot(frame, eye, height_px / frame.high.y, [&](const glm::mat4& to_clip) {
        gfx::set_pass(gfx::Pass::two_sided);
        brushes.use_colored(to_clip);
        mesh.draw();
    });
}

gfx::Image paint_cloud(gfx::Quality quality, std::uint32_t seed) {
    gfx::Scene scene{.quality = quality, .light = {.to_sun = {0.6F, 0.8F, 0}}};
    scene.sky.cloud_tones = {gfx::rgb(0xB9C9F2), gfx::rgb(0xF6E4EE), gfx::rgb(0xFFFDF4)};
    gfx::add_cloud(scene, {.elevation = radians(20), .width = 0.72F}, seed);
    return std::move(scene.clouds.back().image);
}

}  // namespace

Cutouts::Cutouts(gfx::Quality quality) {
    gfx::Studio studio;
    const gfx::Brushes brushes;
    for (int plant = 0; plant < static_cast<int>(Cutout::cloud); ++plant) {
        const auto cutout = static_cast<Cutout>(plant);
        const float height_px = (cutout < Cutout::bush ? 340 : 110) * gfx::preset_of(quality).sharpness;
        const auto [frame, image] = photograph(model_plant(cutout), height_px, studio, brushes);
        const Vec2 foot{frame.foot.x, 0};
        add(image, (frame.low + foot) / frame.high.y, (frame.high + foot) / frame.high.y);
    }
    for (std::uint32_t cloud = 0; cloud < cloud_kinds; ++cloud)
        add(paint_cloud(quality, 3 + cloud), {-1, 0}, {1, 1});
}

/// Blending is dear, so the mesh leaves out the parts that are clear.
void Cutouts::add(gfx::Image image, Vec2 low, Vec2 high) {
    constexpr int rows = 8;
    gfx::Batch<gfx::TextureVertex> batch;
    const auto corner = [&](int x, int y) {
        const Vec2 uv = Vec2(x, y) / Vec2(image.size);
        return gfx::TextureVertex{{mix(low.x, high.x, uv.x), mix(high.y, low.y, uv.y), 0}, uv};
    };
    for (int row = 0; row < rows; ++row) {
        const int top = image.size.y * row / rows;
        const int bottom = image.size.y * (row + 1) / rows;
        int left = image.size.x;
        int right = 0;
        for (int y = top; y < bottom; ++y) {
            for (int x = 0; x < image.size.x; ++x) {
                if (image.at(x, y).a == 0) continue;
                left = std::min(left, x - 1);
                right = std::max(right, x + 2);
            }
        }
        if (left < right)
            batch.quad(corner(left, bottom), corner(right, bottom), corner(right, top), corner(left, top));
    }
    pictures_.push_back({{}, batch.to_mesh()});
    for (; image.size.y >= 16; image = gfx::halved(image)) pictures_.back().sizes.emplace_back(image);
}

void Cutouts::draw(std::vector<Standee>& standees, const glm::mat4& to_clip, const Vec3& eye,
                   float pixel_angle) const {
    std::ranges::sort(standees, std::greater{},
                      [&](const Standee& standee) { return length(standee.foot - eye); });
    program_.use();
    for (const Standee& standee : standees) {
        const Vec3 sight = direction_of(standee.foot - eye);
        const Vec3 right = right_of(direction_of(flat(sight)));
        const Vec3 upward = direction_of(mix(up, cross(right, sight), standee.lean));
        const glm::mat4 place{
            {right * standee.size.x, 0}, {upward * standee.size.y, 0}, {}, {standee.foot, 1}};
        program_.set("to_clip", to_clip * place);
        program_.set("kept", glm::vec4(Vec3(1 - standee.veil), 1) * standee.opacity);
        program_.set("veil", glm::vec4(haze_color * standee.veil * standee.opacity, 0));
        const Picture& picture = pictures_[static_cast<std::size_t>(standee.cutout)];
        const float shown_px = standee.size.y / (length(standee.foot - eye) * pixel_angle);
        const auto sharp_enough = [&](const gfx::Texture& size) {
            return static_cast<float>(size.size().y) >= 0.9F * shown_px;
        };
        picture.sizes[std::max<std::ptrdiff_t>(std::ranges::count_if(picture.sizes, sharp_enough) - 1, 0)]
            .bind();
        picture.mesh.draw();
    }
}

}  // namespace recess::trail
