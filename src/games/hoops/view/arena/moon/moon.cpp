#include "games/hoops/view/arena/moon/moon.hpp"

#include <future>

#include "games/hoops/view/arena/basket_model.hpp"
#include "games/hoops/view/arena/court_paint.hpp"
#include "games/hoops/view/arena/courtside.hpp"
#include "games/hoops/view/arena/daylight.hpp"
#include "games/hoops/view/arena/moon/moon_base.hpp"
#include "games/hoops/view/arena/moon/moonscape.hpp"
#include "gfx/image/painter.hpp"
#include "gfx/image/textures.hpp"
#include "gfx/scenery/clouds.hpp"
#include "gfx/scenery/furniture.hpp"
#include "gfx/scenery/lights.hpp"
#include "gfx/stage/preset.hpp"

namespace recess::hoops {
namespace {

constexpr CourtColors lunar_court{.apron = 0x8C8CB0,
                                  .backcourt = 0x4A4A9C,
                                  .frontcourt = 0x5C5CB8,
                                  .key = 0x48BCC4,
                                  .circle = 0xF0B860,
                                  .homes = {0x6C9CD8, 0xF09A68}};

/// A white sun, and blue from the Earth in the shadows.
gfx::Light lunar_light(Daylight hour) {
    gfx::Light light{.to_sun = direction_of({0.66F, 0.52F, -0.54F}),
                     .sun_color{1.0F, 0.88F, 0.7F},
                     .sky_fill{0.3F, 0.36F, 0.62F},
                     .ground_fill{0.38F, 0.36F, 0.48F},
                     .rim_color{0.45F, 0.8F, 1},
                     .glow = 0.4F};
    if (hour == Daylight::usual) return light;
    const gfx::Light earthly = light_at(hour);
    light.to_sun = earthly.to_sun;
    light.sun_color = mix(light.sun_color, earthly.sun_color, 0.7F);
    light.on_scenery = earthly.on_scenery;
    light.glow = std::max(light.glow, earthly.glow);
    return light;
}

/// A ball's bounces, as a dotted line, between a ringed planet and the words.
gfx::Image paint_moon_mural(int end, float pixels_per_m) {
    gfx::Image image(glm::ivec2(mural_size * pixels_per_m));
    gfx::for_each_cell(image.size, [&](int x, int y, Vec2 uv) {
        image.at(x, y) = gfx::to_pixel({glm::mix(gfx::rgb(0x343884), gfx::rgb(0x8458B0), uv.y), 1});
    });
    gfx::Painter painter(image, pixels_per_m);
    Random random = Random::stream(9, static_cast<std::uint32_t>(end));
    for (int star = 0; star < 70; ++star) {
        const Vec2 spot{random.between(0, mural_size.x), random.between(0, 2.4F)};
        painter.disc(spot, random.between(0.012F, 0.035F), gfx::rgba(0xFFF4DC, 0.8F));
    }
    const Vec2 planet{10.3F, 1.15F};
    painter.disc(planet, 0.62F, gfx::rgba(end == 0 ? 0xF0B860 : 0x68D0C0));
    painter.line(planet + Vec2(-0.95F, 0.28F), planet + Vec2(0.95F, -0.28F), 0.06F, gfx::rgba(0xFFF4DC));
    for (const float x : {0.5F, 3.6F, 6.9F, 10.2F})
        painter.disc({x, 6.3F + 0.15F * sine(x)}, 3.8F, gfx::rgba(0xC4BCE0));
    const std::string_view words = end == 0 ? "MOON BASE" : "GIANT LEAP";
    painter.text(words, {3.95F, 1.33F}, {.size = 1.15F, .tracking = 0.03F, .outline = 0.09F, .bounce = 0.07F},
                 gfx::rgba(0x1C1848));
    painter.text(words, {3.9F, 1.25F}, {.size = 1.15F, .tracking = 0.03F, .bounce = 0.07F},
                 gfx::rgba(0xFFD870));
    gfx::lay_masonry(image, mural_size, {.block_m = {1.45F, 1.1F}, .stagger = 0, .relief = 0.1F});
    return image;
}

/// The glass is unseen. No rib runs behind a board, where it would cross every shot.
void add_dome(gfx::Scene& scene, const Court& court) {
    constexpr int ribs = 10;
    constexpr int steps = 12;
    constexpr float crown = radians(72);
    constexpr gfx::Paint rib_blue = gfx::paint(0x6878C0, 0.7F);
    const Vec3 radii{court.cage.width * 0.75F + 3, court.cage.height + 12, court.cage.length * 0.75F + 1};
    for (int rib = 0; rib < ribs; ++rib) {
        const auto point = [&](float across, float elevation) {
            return look_direction(2 * pi * (static_cast<float>(rib) + 0.5F + across) / ribs, elevation) *
                   radii;
        };
        const gfx::Modeller world = scene.add_prop();
        gfx::Path arch;
        for (int step = 0; step <= steps; ++step)
            arch.push_back(point(0, crown * gfx::fraction(step, steps)));
        world.tube(arch, 0.07F, 0.05F, rib_blue);
        world.lathe(arch.front(), {{0.6F, 0}, {0.5F, 0.5F}, {0.1F, 0.9F}}, gfx::paint(0xFF7A3A, 0.2F), 8);
        for (const float elevation : {crown / 3, 2 * crown / 3, crown}) {
            gfx::Path purlin;
            for (int step = 0; step <= 4; ++step) purlin.push_back(point(gfx::fraction(step, 4), elevation));
            world.tube(purlin, 0.035F, rib_blue);
            world.orb(purlin.front(), Vec3(0.17F), gfx::neon_paint(0x3DE0FF), 3);
        }
    }
}

void add_base(Courtside& courtside, const CourtPlan& plan) {
    const CageSide& north = plan.sides[0];
    const CageSide& south = plan.sides[1];
    const CageSide& sunny = plan.sides[CourtPlan::sunny_side];
    const CageSide& shady = plan.sides[CourtPlan::shady_side];
    add_rocket(courtside.prop_at(north, north.half_length - 1, 19).scaled(1.25F));
    add_habitat(courtside.prop_at(north, -north.half_length - 7, 13).scaled(1.7F));
    add_radio_dish(courtside.prop_at(north, north.half_length + 11, 7).scaled(1.5F));
    add_lander(courtside.prop_at(south, south.half_length - 1, 13).scaled(1.6F));
    add_radio_dish(courtside.prop_at(south, -south.half_length - 2, 15).scaled(1.9F));
    add_habitat(courtside.prop_at(shady, 6, 15).scaled(1.2F));
    add_habitat(courtside.prop_at(shady, -6, 17).scaled(1.5F));
    add_rover(courtside.prop_at(sunny, 1, 4.5F).at({}, 1.1F));
    add_habitat(courtside.prop_at(sunny, 13, 15).scaled(1.3F));
    for (const float right : {-11.0F, -6.0F, -1.0F, 4.0F})
        add_solar_panel(courtside.prop_at(sunny, right, 12));
}

}  // namespace

gfx::Scene model_moon(const Court& court, gfx::Quality quality, Livery livery) {
    std::future<gfx::Painting> floor =
        std::async(std::launch::async, paint_court, court, lunar_court, quality, livery);
    gfx::Scene scene = bare_scene(court, quality);
    scene.light = lunar_light(court.light);
    scene.markings.sunlit = gfx::rgb(0xF4F6FF);
    scene.markings.shaded = gfx::rgb(0x9CA4D8);

    const CourtPlan plan(court.cage);
    Courtside courtside(scene, plan, 0x7880B0);
    Random random;
    courtside.add_fences();
    courtside.add_bleachers();
    for (const int end : {0, 1}) {
        if (stands_still(court, end)) add_backstop(scene.add_prop(), court, end, livery);
        if (court.light == Daylight::night) add_floodlights(scene, plan, end);
        gfx::Painting wall = courtside.add_wall(end);
        wall.image = paint_moon_mural(end, 72 * gfx::preset_of(quality).sharpness);
        scene.glowing_murals.push_back(std::move(wall));
        const CageSide& side = plan.side_to_the_right_of(end);
        gfx::add_neon_strip(scene, side.spot_at(-1, -0.03F) + up * 0.34F,
                            side.spot_at(1, -0.03F) + up * 0.34F, 0x3DE0FF);
    }
    for (const Site& site : plan.benches) gfx::add_bench(courtside.prop_at(site), random);
    add_dome(scene, court);
    add_base(courtside, plan);
    add_moonscape(scene, half_floor(court));
    if (court.light != Daylight::night) gfx::add_sun(scene);
    scene.floor = floor.get();
    return scene;
}

}  // namespace recess::hoops
