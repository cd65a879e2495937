#include "gfx/scenery/clouds.hpp"

#include "gfx/draw/heavens.hpp"
#include "gfx/image/filter.hpp"
#include "gfx/image/noise.hpp"
#include "gfx/image/painter.hpp"
#include "gfx/stage/preset.hpp"

namespace recess::gfx {
namespace {

// A cloud is painted on a canvas 2 wide and 1 tall, with x from −1 to 1, y upward and z toward the eye.
constexpr float cloud_base = 0.12F;

struct Billow {
    Vec3 center{};
    float radius = 0;
    Vec3 trend{};  ///< Which way the larger billows under it face there.
};

/// Smaller and smaller billows bud from the top of a row of large ones.
std::vector<Billow> heap_of_billows(Random& random) {
    constexpr int row = 9;
    const float peak = random.spread(0.25F);
    std::vector<Billow> billows;
    for (int index = 0; index < row; ++index) {
        // The row crowds toward its ends, where the billows are small.
        const float x = 0.76F * sine(pi * 0.85F * (fraction(index, row - 1) - 0.5F));
        const float swell = smooth_ramp(1, 0, std::abs(x - peak));
        const float radius = mix(0.13F, 0.25F, swell) * random.between(0.88F, 1.12F);
        billows.push_back(
            {{x, cloud_base + radius * 0.4F, random.spread(0.06F)}, radius, {x * 0.5F, -0.1F, 0.3F}});
    }
    for (const Vec3& tower : {Vec3(0, 0.38F, 0.24F), Vec3(-0.28F, 0.23F, 0.2F), Vec3(0.3F, 0.2F, 0.19F)}) {
        const Vec3 center{peak + tower.x, cloud_base + tower.y * random.between(0.85F, 1.1F), -0.15F};
        billows.push_back({center, tower.z, {tower.x, 0.35F, 0.3F}});
    }
    std::size_t generation = 0;
    for (const int buds : {5, 4}) {
        const std::size_t end = billows.size();
        for (; generation < end; ++generation) {
            const Billow parent = billows[generation];
            for (int bud = 0; bud < buds; ++bud) {
                const Vec3 way =
                    direction_of({random.spread(1), random.between(-0.25F, 1), random.between(0, 0.9F)});
                billows.push_back({parent.center + way * (parent.radius * 0.74F),
                                   parent.radius * random.between(0.36F, 0.56F),
                                   (parent.trend + way) * 0.6F});
            }
        }
    }
    return billows;
}

/// How much of each pixel the cloud covers, and how brightly that is lit.
struct CloudLayers {
    Grid<float> cover;
    Grid<float> brightness;
};

CloudLayers paint_billows(const std::vector<Billow>& billows, int height_px, const Vec3& to_light) {
    const glm::ivec2 size{2 * height_px, height_px};
    const auto scale = static_cast<float>(height_px);
    CloudLayers layers{Grid<float>(size), Grid<float>(size, 0.8F)};
    Grid<float> nearest(size, -1);
    for (const Billow& billow : billows) {
        const Vec2 middle = Vec2(billow.center.x + 1, 1 - billow.center.y) * scale;
        const float radius = billow.radius * scale;
        const glm::ivec2 first = glm::max(glm::ivec2(middle - radius), 0);
        const glm::ivec2 end = glm::min(glm::ivec2(middle + radius) + 1, size);
        for (int y = first.y; y < end.y; ++y) {
            for (int x = first.x; x < end.x; ++x) {
                const Vec2 offset = (Vec2(x, y) - middle) / Vec2(radius, -radius);
                if (dot(offset, offset) >= 1) continue;
                const Vec3 normal{offset, std::sqrt(1 - dot(offset, offset))};
                const float depth = billow.center.z + normal.z * billow.radius;
                if (depth < nearest.at(x, y)) continue;
                nearest.at(x, y) = depth;
                layers.cover.at(x, y) = 1;
                layers.brightness.at(x, y) =
                    0.5F + 0.5F * dot(normal * 0.5F + billow.trend * 0.75F, to_light);
            }
        }
    }
    blur(layers.cover, 1);
    blur(layers.brightness, std::max(1, height_px / 130));
    return layers;
}

/// Light scatters all through a cloud, so it has three flat tones with soft borders, not a solid's shading.
Vec3 cloud_tone(const Sky& sky, float brightness) {
    const Vec3 shaded =
        glm::mix(sky.cloud_tones[0], sky.cloud_tones[1], smooth_ramp(0.22F, 0.55F, brightness));
    return glm::mix(shaded, sky.cloud_tones[2], smooth_ramp(0.55F, 0.78F, brightness));
}

}  // namespace

Painting in_the_sky(const Vec3& direction, Vec2 angles, Image image) {
    const Vec3 right = right_of(direction_of(flat(direction)));
    const Vec3 across = right * (angles.x * cloud_distance_m);
    const Vec3 down = cross(direction, right) * (angles.y * cloud_distance_m);
    return {direction * cloud_distance_m - (across + down) / 2.0F, across, down, std::move(image)};
}

void add_cloud(Scene& scene, const CloudPlace& place, std::uint32_t seed) {
    const float pixels_a_radian = 700 * preset_of(scene.quality).sharpness;
    const int height_px = static_cast<int>(place.width / 2 * pixels_a_radian);
    const float sun_side = dot(right_of(heading(place.yaw)), scene.light.to_sun);
    Random random = Random::stream(seed, 0);
    const CloudLayers layers =
        paint_billows(heap_of_billows(random), height_px, direction_of({sun_side, 0.8F, 0.15F}));

    Image image(layers.cover.size);
    const float clarity = mix(0.6F, 0.97F, smooth_ramp(radians(8), radians(18), place.elevation));
    for (int y = 0; y < image.size.y; ++y) {
        for (int x = 0; x < image.size.x; ++x) {
            if (layers.cover.at(x, y) < 0.01F) continue;
            // The base is cut flat, and frays into level wisps.
            const Vec2 spot = Vec2(x, height_px - y) / static_cast<float>(height_px);
            const float above_base = spot.y - cloud_base + 0.07F * (mottle(spot * Vec2(3, 34)) - 0.5F);
            const float alpha = layers.cover.at(x, y) * smooth_ramp(-0.03F, 0.11F, above_base) * clarity;
            const float brightness =
                layers.brightness.at(x, y) + mix(-0.34F, 0.08F, smooth_ramp(0, 0.36F, above_base));
            image.at(x, y) = to_pixel(glm::vec4(cloud_tone(scene.sky, brightness), 1) * alpha);
        }
    }
    const float middle = place.elevation + (0.5F - cloud_base) * place.width / 2;
    scene.clouds.push_back(
        in_the_sky(look_direction(place.yaw, middle), {place.width, place.width / 2}, std::move(image)));
}

void add_moon(Scene& scene, const Vec3& direction) {
    constexpr int size_px = 320;
    constexpr float radius = 0.11F;  // As a share of the picture, which holds its halo too.
    Image image({size_px, size_px});
    for_each_cell(image.size, [&](int x, int y, Vec2 uv) {
        image.at(x, y) = to_pixel(rgba(0xA8A0F0) * (0.4F * square(ramp(0.5F, radius, length(uv - 0.5F)))));
    });
    Painter painter(image, size_px);
    painter.disc(Vec2(0.5F), radius, rgba(0xFFF6E0));
    for (const Vec3& crater : {Vec3(-0.35F, -0.3F, 0.24F), Vec3(0.4F, 0.05F, 0.16F), Vec3(-0.1F, 0.5F, 0.19F),
                               Vec3(0.2F, -0.6F, 0.1F), Vec3(-0.65F, 0.25F, 0.09F)}) {
        painter.disc(0.5F + Vec2(crater) * radius, crater.z * radius, rgba(0xE4D8D4));
    }
    scene.clouds.push_back(in_the_sky(direction, Vec2(radians(19)), std::move(image)));
}

void add_sun(Scene& scene) {
    constexpr int size_px = 256;
    constexpr float glare = radians(34);
    Image image({size_px, size_px});
    for (int y = 0; y < size_px; ++y) {
        for (int x = 0; x < size_px; ++x) {
            const float out = length((Vec2(x, y) + 0.5F) / (size_px / 2.0F) - 1.0F);
            const float disc = smooth_ramp(0.15F, 0.11F, out);
            const float halo = 0.9F * square(ramp(1, 0.05F, out));
            image.at(x, y) =
                to_pixel(glm::vec4(glm::mix(rgb(0xFFF0B8), rgb(0xFFFFF8), disc), 1) * std::max(disc, halo));
        }
    }
    scene.clouds.push_back(in_the_sky(scene.light.to_sun, Vec2(glare), std::move(image)));
}

}  // namespace recess::gfx
