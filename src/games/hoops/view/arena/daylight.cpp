#include "games/hoops/view/arena/daylight.hpp"

#include "gfx/scenery/clouds.hpp"
#include "gfx/scenery/lights.hpp"

namespace recess::hoops {

Daylight hour_of(const Court& court) {
    if (court.light != Daylight::usual || court.scenery == Scenery::moon) return court.light;
    return court.scenery == Scenery::rooftop ? Daylight::night : Daylight::afternoon;
}

// No sun is behind a board, and none so low that the trees shade the whole court.
gfx::Light light_at(Daylight hour) {
    switch (hour) {
        case Daylight::morning:
            return {.to_sun = direction_of({-0.74F, 0.5F, 0.42F}),
                    .sun_color{1.0F, 0.84F, 0.62F},
                    .sky_fill{0.42F, 0.52F, 0.76F},
                    .ground_fill{0.38F, 0.38F, 0.46F},
                    .rim_color{0.8F, 0.9F, 1}};
        case Daylight::noon:
            return {.to_sun = direction_of({0.36F, 0.9F, -0.2F}),
                    .sun_color{1.02F, 0.94F, 0.7F},
                    .sky_fill{0.4F, 0.5F, 0.7F},
                    .ground_fill{0.44F, 0.42F, 0.42F},
                    .rim_color{0.9F, 0.92F, 0.95F},
                    .glow = 0.1F};
        case Daylight::sunset:
            return {.to_sun = direction_of({0.86F, 0.31F, -0.36F}),
                    .sun_color{1.45F, 0.56F, 0.2F},
                    .sky_fill{0.4F, 0.31F, 0.56F},
                    .ground_fill{0.4F, 0.24F, 0.34F},
                    .rim_color{1, 0.55F, 0.35F},
                    .on_scenery{0.92F, 0.84F, 0.88F},
                    .glow = 0.4F};
        case Daylight::night:
            return {.to_sun = direction_of({0.62F, 0.74F, -0.26F}),
                    .sun_color{0.95F, 0.8F, 0.72F},
                    .sky_fill{0.40F, 0.40F, 0.68F},
                    .ground_fill{0.42F, 0.27F, 0.46F},
                    .rim_color{1, 0.22F, 0.62F},
                    .on_scenery{0.2F, 0.18F, 0.33F},
                    .glow = 0.85F};
        default: return {};
    }
}

gfx::Sky sky_at(Daylight hour) {
    using gfx::rgb;
    switch (hour) {
        case Daylight::morning:
            return {.horizon = rgb(0xFFD4D0),
                    .bands = {{{rgb(0xFFE8D8), 0, 0.12F},
                               {rgb(0xE8F4F4), 0.1F, 0.2F},
                               {rgb(0xB0DCF8), 0.16F, 0.34F},
                               {rgb(0x78B0EC), 0.26F, 0.62F}}},
                    .haze = rgb(0xD4D8F8),
                    .glare = rgb(0xFFF0DC),
                    .cloud_tones = {rgb(0xD4CCF0), rgb(0xFFDCE4), rgb(0xFFFCF4)}};
        case Daylight::noon:
            return {.horizon = rgb(0xDCF0FC),
                    .bands = {{{rgb(0xC8E8FC), 0, 0.1F},
                               {rgb(0x9CD4FA), 0.07F, 0.2F},
                               {rgb(0x5CB0F4), 0.15F, 0.36F},
                               {rgb(0x2C80E4), 0.28F, 0.66F}}},
                    .haze = rgb(0xB0D0F4),
                    .glare = rgb(0xE8F4FF),
                    .cloud_tones = {rgb(0xBCCCEC), rgb(0xE8F0FC), rgb(0xFFFFFF)}};
        case Daylight::sunset:
            return {.horizon = rgb(0xFFC060),
                    .bands = {{{rgb(0xFF9C60), 0, 0.14F},
                               {rgb(0xF47C88), 0.12F, 0.26F},
                               {rgb(0xA860B0), 0.22F, 0.4F},
                               {rgb(0x443C94), 0.32F, 0.66F}}},
                    .haze = rgb(0xA878B8),
                    .glare = rgb(0xFFB070),
                    .cloud_tones = {rgb(0x8C5CA8), rgb(0xF4848C), rgb(0xFFCC90)}};
        case Daylight::night:
            return {.horizon = rgb(0x8A4894),
                    .bands = {{{rgb(0x5B3A86), -0.02F, 0.16F},
                               {rgb(0x3A2C74), 0.1F, 0.28F},
                               {rgb(0x1E1E58), 0.2F, 0.42F},
                               {rgb(0x0E1238), 0.36F, 0.7F}}},
                    .haze = rgb(0x38307C),
                    .glare = rgb(0x443478),
                    .cloud_tones = {rgb(0x5A3C88), rgb(0x483A80), rgb(0x6460A8)},
                    .stars = 420};
        default: return {};
    }
}

void add_sun_or_moon(gfx::Scene& scene, Daylight hour) {
    if (hour != Daylight::night) return gfx::add_sun(scene);
    gfx::add_moon(scene, look_direction(radians(17), radians(26)));
}

void add_floodlights(gfx::Scene& scene, const CourtPlan& plan, int end) {
    const CageSide& wall = plan.sides[end];
    const float height = plan.fence_height + 4.4F;
    for (const float side : {-1.0F, 1.0F}) {
        const Vec3 aim = wall.middle * 0.5F + (wall.spot_at(side, 0) - wall.middle) * 0.3F;
        gfx::add_floodlight(scene, wall.spot(side * (wall.half_length + 0.9F), 1.2F), height, aim);
    }
}

}  // namespace recess::hoops
