#include "gfx/scenery/lights.hpp"

#include <array>

#include "gfx/image/textures.hpp"
#include "gfx/stage/preset.hpp"

namespace recess::gfx {
namespace {

constexpr Paint dark_steel = paint(0x34345C, 0.25F);

void add_lamp_bank(const Modeller& bank) {
    constexpr Vec2 pitch{0.62F, 0.52F};
    bank.box({}, {1.6F * pitch.x, 1.15F * pitch.y, 0.12F}, dark_steel, 0.06F);
    for (const float x : {-pitch.x, 0.0F, pitch.x}) {
        for (const float y : {-pitch.y / 2, pitch.y / 2}) {
            const Path lens = rounded_rectangle({x, y, 0.14F}, pitch * 0.38F, 0.1F);
            bank.plate(lens, paint(0xFFFFFF, 1) * 3, paint(0xFFFFFF, 1) * 3);
            bank.tube(lens, 0.02F, paint(0xE8E4FF, 1) * 2);
        }
    }
}

void add_sign_frame(const Modeller& ledge, float half_width, float top) {
    const int bays = std::max(2, static_cast<int>(half_width));
    for (int post = 0; post <= bays; ++post) {
        const float x = mix(-half_width, half_width, fraction(post, bays));
        ledge.tube({{x, 0, 0}, {x, top, 0}}, 0.035F, dark_steel);
        ledge.tube({{x, 0, -0.9F}, {x, top * 0.8F, 0}}, 0.025F, dark_steel);
        if (post > 0)
            ledge.tube({{x, 0, 0}, {x - 2 * half_width / static_cast<float>(bays), 0.7F, 0}}, 0.02F,
                       dark_steel);
    }
    for (const float y : {0.7F, top})
        ledge.tube({{-half_width, y, 0}, {half_width, y, 0}}, 0.03F, dark_steel);
}

}  // namespace

void add_floodlight(Scene& scene, const Vec3& foot, float height, const Vec3& aim) {
    constexpr Vec3 cool_white = rgb(0xB4B0FF);
    const Vec3 head = foot + up * height;
    const Vec3 way = direction_of(aim - head);
    const Modeller mast = scene.add_prop().at(foot, yaw_of(way));
    mast.lathe({}, {{0.32F, 0}, {0.32F, 0.12F}, {0.18F, 0.2F}, {0.16F, 0.9F}}, dark_steel);
    mast.tube({up * 0.8F, up * (height / 2), up * height}, 0.13F, 0.08F, dark_steel);
    add_lamp_bank(mast.at({0, height, 0.25F}).turned(x_axis, -0.7F * pitch_of(way)));
    scene.lamps.push_back({.position = head + way * 0.5F,
                           .color = cool_white,
                           .halo_m = 2.3F,
                           .sheen_m = 1.7F,
                           .beam = (aim - head) * 0.85F});
    scene.lamps.push_back(
        {.position = aim + up * 4.0F, .color = rgb(0xF4ECFF), .reach_m = 12.5F, .strength = 0.75F});
}

void add_festoon(Scene& scene, const Vec3& from, const Vec3& to) {
    constexpr std::array<std::uint32_t, 3> colors{0xFFB860, 0xFFC880, 0xFF9870};
    constexpr float pitch_m = 0.95F;
    const float span = length(to - from);
    const Path string = curve(from, (from + to) / 2.0F - up * (0.1F * span), to,
                              std::max(2, static_cast<int>(span / pitch_m)));
    scene.add_prop().tube(string, 0.012F, dark_steel);
    for (std::size_t bulb = 1; bulb + 1 < string.size(); ++bulb) {
        scene.lamps.push_back({.position = string[bulb] - up * 0.08F,
                               .color = rgb(colors[bulb % colors.size()]),
                               .halo_m = 0.34F});
    }
    scene.lamps.push_back(
        {.position = string[string.size() / 2], .color = rgb(colors[0]), .reach_m = 7, .strength = 0.6F});
}

void add_flagpole(Scene& scene, const Vec3& foot, float height, std::uint32_t color) {
    scene.add_prop().tube({foot, foot + up * (height / 2), foot + up * (height + 0.12F)}, 0.04F, 0.025F,
                          paint(0xC8CCE0, 0.15F));
    scene.flags.push_back({foot + up * height, 1.6F, to_pixel(rgba(color))});
}

void add_neon_strip(Scene& scene, const Vec3& from, const Vec3& to, std::uint32_t color) {
    constexpr float pitch_m = 1.6F;
    const int count = 1 + static_cast<int>(length(to - from) / pitch_m);
    Path tube{from};
    for (int lamp = 0; lamp < count; ++lamp) {
        tube.push_back(mix(from, to, fraction(lamp + 1, count)));
        scene.lamps.push_back({.position = mix(from, to, fraction(2 * lamp + 1, 2 * count)) + up * 0.2F,
                               .color = rgb(color),
                               .reach_m = 2.4F,
                               .strength = 0.9F});
    }
    scene.add_prop().tube(tube, 0.026F, neon_paint(color));
}

void add_neon_sign(Scene& scene, const Modeller& ledge, std::string_view words, std::uint32_t color) {
    constexpr Lettering letters{.size = 1.35F, .tracking = 0.16F};
    constexpr float middle_m = 1.3F;
    const Vec2 size{0.97F * static_cast<float>(words.size()) + 1.3F, 2.1F};
    add_sign_frame(ledge.at(z_axis * -0.12F), size.x / 2 - 1, middle_m + 0.45F);

    const float pixels_per_m = 64 * preset_of(scene.quality).sharpness;
    const auto swollen = [&](float outline) {
        Lettering lettering = letters;
        lettering.outline = outline;
        return lettering;
    };
    Image picture(glm::ivec2(size * pixels_per_m));
    add_neon(picture, size, rgb(color),
             [&](Painter& tubes) { tubes.text(words, size / 2.0F, swollen(0.055F), rgba(0xFFFFFF)); });
    Painter painter(picture, pixels_per_m);
    painter.text(words, size / 2.0F, swollen(0.008F), rgba(color));
    painter.text(words, size / 2.0F, letters, {rgb(color) * 0.62F, 0.8F});

    const Vec3 corner = ledge.to_world({-size.x / 2, middle_m + size.y / 2, 0});
    scene.signs.push_back(
        {corner, ledge.to_world(x_axis * size.x) - ledge.to_world({}), up * -size.y, std::move(picture)});
    scene.lamps.push_back({.position = ledge.to_world({0, middle_m, 1}),
                           .color = rgb(color),
                           .reach_m = 8,
                           .sheen_m = 0.6F * size.x});
}

}  // namespace recess::gfx
