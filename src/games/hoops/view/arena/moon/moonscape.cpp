#include "games/hoops/view/arena/moon/moonscape.hpp"

#include "gfx/image/noise.hpp"
#include "gfx/image/painter.hpp"
#include "gfx/scenery/clouds.hpp"
#include "gfx/stage/preset.hpp"

namespace recess::hoops {
namespace {

constexpr float plain_m = 30;  ///< From the court's ends to the foot of the crater's rim.
constexpr std::uint32_t regolith = 0xB8B2C8;

gfx::Sky airless_sky() {
    using gfx::rgb;
    return {.horizon = rgb(0x3C4C9C),
            .bands = {{{rgb(0x2C3480), -0.02F, 0.14F},
                       {rgb(0x1D1C5C), 0.1F, 0.28F},
                       {rgb(0x101238), 0.2F, 0.45F},
                       {rgb(0x070820), 0.4F, 0.8F}}},
            .haze = rgb(0x6C70B8),
            .glare = rgb(0x4C4C90),
            .stars = 900};
}

float billows(Vec2 point) {
    return 0.55F * gfx::mottle(point) + 0.3F * gfx::mottle(point * 2.3F + 7.0F) +
           0.15F * gfx::mottle(point * 5.1F + 3.0F);
}

/// Sea, land, ice and cloud, at a point of the globe whose z faces the eye.
Vec3 earth_color(const Vec3& normal) {
    const Vec2 map = Vec2(std::asin(normal.x), std::asin(normal.y)) + 20.0F;
    const float land = billows(map * 1.7F + 4.0F) - 0.03F;
    Vec3 color = glm::mix(gfx::rgb(0x2468D8), gfx::rgb(0x48B0F0), smooth_ramp(0.42F, 0.53F, land));
    color = glm::mix(color, glm::mix(gfx::rgb(0x68C460), gfx::rgb(0xE0C878), smooth_ramp(0.6F, 0.72F, land)),
                     smooth_ramp(0.525F, 0.54F, land));
    const float cloud = billows(map * Vec2(2.6F, 4.4F) + 0.9F * gfx::mottle(map * 3.0F) + 31.0F);
    color = glm::mix(
        color, Vec3(1),
        std::max(0.92F * smooth_ramp(0.57F, 0.68F, cloud), smooth_ramp(0.9F, 0.93F, std::abs(normal.y))));
    color = glm::mix(color, gfx::rgb(0x9CDCFF), 0.7F * square(ramp(0.55F, 0, normal.z)));
    const float day = smooth_ramp(-0.2F, 0.25F, dot(normal, direction_of({-0.7F, -0.4F, 0.6F})));
    return glm::mix(color * Vec3(0.16F, 0.2F, 0.4F), color, day);
}

void add_earth(gfx::Scene& scene, const Vec3& direction) {
    constexpr int size_px = 448;
    constexpr float radius = 0.38F;  // As a share of the picture, which holds its halo too.
    gfx::Image image({size_px, size_px});
    gfx::for_each_cell(image.size, [&](int x, int y, Vec2 uv) {
        const Vec2 at = (uv - 0.5F) / radius;
        const float out = length(at);
        const Vec2 on_disc = at / std::max(out * 1.001F, 1.0F);
        const Vec3 color = earth_color({on_disc, std::sqrt(std::max(1 - dot(on_disc, on_disc), 0.0F))});
        const glm::vec4 halo = gfx::rgba(0x58A8FF) * (0.5F * square(ramp(0.5F / radius, 0.95F, out)));
        image.at(x, y) = gfx::to_pixel(glm::mix(halo, glm::vec4(color, 1), ramp(1.005F, 0.995F, out)));
    });
    scene.clouds.push_back(gfx::in_the_sky(direction, Vec2(radians(21)), std::move(image)));
}

/// Dust, pitted with craters whose far wall catches the sun.
gfx::Painting paint_regolith(float half_extent, const gfx::Scene& scene) {
    const float pixels_per_m = 420 * gfx::preset_of(scene.quality).sharpness / half_extent;
    gfx::Painting ground = gfx::Painting::on_ground(Vec2(half_extent), pixels_per_m);
    gfx::for_each_cell(ground.image.size, [&](int x, int y, Vec2 uv) {
        ground.image.at(x, y) =
            gfx::to_pixel({gfx::rgb(regolith) * (0.86F + 0.24F * billows(uv * (0.5F * half_extent))), 1});
    });
    gfx::Painter painter(ground.image, pixels_per_m);
    const Vec2 sunward = -glm::normalize(scene.light.shadow_slant());
    Random random = Random::stream(11, 0);
    for (int crater = 0; crater < 260; ++crater) {
        const Vec2 spot{random.between(0, 2 * half_extent), random.between(0, 2 * half_extent)};
        const float radius = 0.4F + 2.4F * square(square(random.unit()));
        painter.disc(spot, 1.2F * radius, gfx::rgba(0xD4D0E0, 0.7F));
        painter.disc(spot, radius, gfx::rgba(0x747098));
        painter.disc(spot - sunward * (0.2F * radius), 0.78F * radius, gfx::rgba(0xA49EBC));
    }
    return ground;
}

/// A ring of peaks, in sectors so that those out of sight cost nothing. It dips behind each board, so that
/// the ball is seen against the sky.
void add_crater_rim(gfx::Scene& scene, float radius) {
    constexpr int sectors = 14;
    constexpr float depth = 34;
    for (int sector = 0; sector < sectors; ++sector) {
        const auto point_at = [&](Vec2 uv) {
            const Vec3 out = heading(2 * pi * (static_cast<float>(sector) + 1 - uv.x) / sectors);
            const Vec3 foot = out * (radius + depth * uv.y);
            const float crags = billows(Vec2(foot.x, foot.z) * 0.085F + 40.0F);
            const float height =
                mix(15.0F, 25.0F, smooth_ramp(0.1F, 0.6F, std::abs(out.x))) * (0.15F + 1.7F * square(crags));
            return foot + up * (height * smooth_ramp(0, 0.85F, uv.y) - 0.05F);
        };
        scene.add_prop().surface({12, 7}, point_at, gfx::paint(regolith));
    }
}

void add_boulders(gfx::Scene& scene, float from, float to) {
    Random random = Random::stream(12, 0);
    for (int heap = 0; heap < 22; ++heap) {
        const Vec3 out = heading(gfx::golden_angle * static_cast<float>(heap));
        const gfx::Modeller ground = scene.add_prop().at(out * random.between(from, to), yaw_of(out));
        const float size = random.between(0.5F, 1.3F);
        ground.orb(up * (0.3F * size), Vec3(1.2F, 0.8F, 1) * size, gfx::paint(0x9890B0), 3);
        ground.orb(Vec3(1.3F, 0.1F, -0.5F) * size, Vec3(0.5F, 0.4F, 0.6F) * size, gfx::paint(0xA8A0BC), 3);
    }
}

}  // namespace

void add_moonscape(gfx::Scene& scene, Vec2 half_court) {
    const float plain_radius = std::max(half_court.x, half_court.y) + plain_m;
    scene.sky = airless_sky();
    scene.surround = paint_regolith(plain_radius + 1, scene);
    add_crater_rim(scene, plain_radius);
    add_boulders(scene, length(half_court) + 6, plain_radius);
    add_earth(scene, look_direction(radians(38), radians(27)));
}

}  // namespace recess::hoops
