#include "games/duel/view/courtyard/vista.hpp"

#include <array>

#include "games/duel/view/courtyard/architecture.hpp"
#include "gfx/image/noise.hpp"
#include "gfx/scenery/clouds.hpp"

namespace recess::duel {
namespace {

gfx::Sky dusk_sky() {
    using gfx::rgb;
    return {.horizon = rgb(0xFFD49C),
            .bands = {{{rgb(0xFF9E6D), 0.01F, 0.1F},
                       {rgb(0xE0789A), 0.07F, 0.17F},
                       {rgb(0x8058A4), 0.13F, 0.25F},
                       {rgb(0x41306E), 0.2F, 0.42F}}},
            .haze = rgb(0x9C84C8),
            .glare = rgb(0x8C6CA8),
            .cloud_tones = {rgb(0xFFB890), rgb(0xE888A0), rgb(0xA470B0)},
            .stars = 260};
}

/// A ring of peaks, seen only as a shape that fades down into the mist.
struct Range {
    float distance = 0;
    float height = 0;
    float peaks = 0;  ///< Round the whole ring.
    std::uint32_t top = 0;
    std::uint32_t foot = 0;

    /// It sinks straight ahead, to let the afterglow in at the gate.
    float crest(float yaw) const {
        const Vec2 round = Vec2(sine(yaw), cosine(yaw)) * (peaks / (2 * pi)) + distance;
        const float saddle = mix(0.45F, 1.0F, smooth_ramp(0.03F, 0.3F, std::abs(wrap_angle(yaw - pi))));
        const float tower = smooth_ramp(0.15F, 0.95F, gfx::mottle(round));
        return height * saddle *
                   (tower + 0.2F * gfx::mottle(round * 3.3F) + 0.05F * gfx::mottle(round * 11.0F)) -
               0.03F * distance;
    }

    void add_to(gfx::Scene& scene) const {
        constexpr int sectors = 12;
        constexpr int steps = 80;
        const float mist_level = -0.05F * distance;
        for (int sector = 0; sector < sectors; ++sector) {
            const gfx::Modeller model = scene.add_bulk(gfx::Mount::horizon);
            const auto corner = [&](int step, float share) {
                const float yaw = 2 * pi * gfx::fraction(sector * steps + step, sectors * steps);
                const float y = mix(mist_level, crest(yaw), share);
                const Vec3 color =
                    mix(gfx::linear(foot), gfx::linear(top), ramp(mist_level, 0.35F * height, y));
                model.vertex(heading(yaw) * distance + up * y, -heading(yaw), {.color = color, .glow = 1});
            };
            for (int step = 0; step < steps; ++step) {
                for (const Vec2& band : {Vec2(-12, 0), Vec2(0, 1)}) {
                    corner(step, band.x);
                    corner(step + 1, band.x);
                    corner(step + 1, band.y);
                    corner(step, band.y);
                    model.close_face(4);
                }
            }
        }
    }
};

void add_pagoda_rock(gfx::Scene& scene) {
    const gfx::Modeller summit = scene.add_bulk(gfx::Mount::horizon).at({-3, -4.5F, -150}, 0.5F);
    summit.lathe({}, {{17, -30}, {11, -9}, {8.5F, -3}, {5.5F, -0.4F}, {0, 0}}, gfx::paint(0x6C64A4, 0.5F), 9);
    add_pagoda(summit);
}

void release_lanterns(gfx::Scene& scene) {
    Random random = Random::stream(6, 0);
    const gfx::Modeller air = scene.add_bulk(gfx::Mount::horizon);
    for (int lantern = 0; lantern < 46; ++lantern) {
        const float elevation = random.between(0.04F, 0.4F);
        const float yaw = pi + random.spread(0.2F + 1.6F * elevation);
        const Vec3 position = look_direction(yaw, elevation) * random.between(50, 130);
        air.lathe(position, {{0, 0}, {0.17F, 0}, {0.28F, 0.45F}, {0.2F, 0.62F}, {0, 0.66F}},
                  gfx::paint(0xFFC060, 1) * 1.7F, 6);
    }
}

}  // namespace

void add_vista(gfx::Scene& scene) {
    scene.sky = dusk_sky();
    for (const Range& range :
         {Range{420, 105, 34, 0x8064B8, 0xF0B4B8}, Range{280, 56, 40, 0x5C4C9C, 0xD4A4C8},
          Range{170, 26, 44, 0x3C3C80, 0xB098D0}}) {
        range.add_to(scene);
    }
    add_pagoda_rock(scene);
    release_lanterns(scene);
    gfx::add_moon(scene, look_direction(radians(144), radians(19)));
    // Yaw, elevation and width in degrees.
    constexpr std::array<Vec3, 7> clouds{{{203, 9.5F, 15},
                                          {160, 10.5F, 12},
                                          {177, 3.5F, 6},
                                          {236, 15, 20},
                                          {110, 13, 22},
                                          {20, 16, 24},
                                          {300, 14, 22}}};
    std::uint32_t seed = 20;
    for (const Vec3& degrees : clouds)
        gfx::add_cloud(scene, {radians(degrees.x), radians(degrees.y), radians(degrees.z)}, ++seed);
}

}  // namespace recess::duel
