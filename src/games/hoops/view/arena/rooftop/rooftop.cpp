#include "games/hoops/view/arena/rooftop/rooftop.hpp"

#include <future>

#include "games/hoops/view/arena/basket_model.hpp"
#include "games/hoops/view/arena/court_paint.hpp"
#include "games/hoops/view/arena/courtside.hpp"
#include "games/hoops/view/arena/daylight.hpp"
#include "games/hoops/view/arena/rooftop/city.hpp"
#include "games/hoops/view/arena/rooftop/neon_art.hpp"
#include "gfx/image/textures.hpp"
#include "gfx/scenery/buildings.hpp"
#include "gfx/scenery/foliage.hpp"
#include "gfx/scenery/furniture.hpp"
#include "gfx/scenery/lights.hpp"
#include "gfx/scenery/roof_gear.hpp"
#include "gfx/scenery/walls.hpp"
#include "gfx/stage/preset.hpp"

namespace recess::hoops {
namespace {

constexpr float roof_margin_m = 9;  ///< From the fence to the parapet.

constexpr CourtColors night_court{.apron = 0x4A4070,
                                  .backcourt = 0x3A4A80,
                                  .frontcourt = 0x4658A4,
                                  .key = 0xA8428E,
                                  .circle = 0x3C9CC0,
                                  .homes = {0x4478C8, 0xC0705C}};

class RoofBuilder {
public:
    RoofBuilder(gfx::Scene& scene, const CourtPlan& plan)
        : scene_(scene), plan_(plan), courtside_(scene, plan, 0x484878) {}

    void build(const Court& court, Livery livery) {
        courtside_.add_fences();
        courtside_.add_bleachers();
        for (const int team : {0, 1}) {
            if (stands_still(court, team)) {
                add_backstop(scene_.add_prop(), court, team, livery);
                add_board_glow(scene_, hoop_of(court, team));
            }
            add_wall_and_sign(team);
            add_floodlights(scene_, plan_, team);
            add_trimmings(team);
            add_plant(team);
        }
        add_seats();
        add_buildings();
    }

private:
    void add_wall_and_sign(int team) {
        const CageSide& end = plan_.sides[team];
        add_neon_mural(scene_, courtside_.add_wall(team), team);
        const float ledge_m = plan_.wall_height + 0.16F;
        const gfx::Modeller ledge =
            courtside_.prop_at(end, plan_.wall_left * 0.7F, gfx::wall_recess_m + 0.2F).at(up * ledge_m);
        gfx::add_neon_sign(scene_, ledge, team == 0 ? "ROOFTOP" : "UP LATE",
                           team == 0 ? neon_pink : neon_amber);
        const gfx::Modeller coping =
            courtside_.prop_at(end, plan_.wall_right - 0.75F, gfx::wall_recess_m + 0.1F);
        gfx::add_cat(coping.at(up * ledge_m, radians(-70)).scaled(1.15F), team == 0 ? 0xE8A060 : 0xD8D4E8);
    }

    /// Neon along the kerb, and flags and bulbs over the fence, of one end and the side to its right.
    void add_trimmings(int team) {
        const CageSide& end = plan_.sides[team];
        const CageSide& side = plan_.side_to_the_right_of(team);
        const std::uint32_t color = team == 0 ? neon_cyan : neon_pink;
        const Vec3 kerb = up * 0.34F;
        gfx::add_neon_strip(scene_, end.spot(plan_.wall_right + CourtPlan::half_pier_m, -0.03F) + kerb,
                            end.spot_at(1, -0.03F) + kerb, color);
        gfx::add_neon_strip(scene_, side.spot_at(-1, -0.03F) + kerb, side.spot_at(1, -0.03F) + kerb, color);

        constexpr float behind_m = 0.3F;
        gfx::Path poles{end.spot(plan_.wall_right + 1, behind_m),
                        end.spot((plan_.wall_right + end.half_length) / 2 + 0.8F, behind_m)};
        for (const float share : {-0.98F, -0.5F, 0.0F, 0.5F, 0.98F})
            poles.push_back(side.spot_at(share, behind_m));
        const Vec3 hook = up * (plan_.fence_height + 1.1F);
        for (std::size_t pole = 0; pole < poles.size(); ++pole) {
            constexpr std::array<std::uint32_t, 3> cloths{0xE8488E, 0x38B8DC, 0xF0B848};
            gfx::add_flagpole(scene_, poles[pole], hook.y + 1.5F, cloths[pole % cloths.size()]);
            if (pole > 0) gfx::add_festoon(scene_, poles[pole - 1] + hook, poles[pole] + hook);
        }
    }

    /// The machinery and the greenery along one side.
    void add_plant(int team) {
        const CageSide& side = plan_.side_to_the_right_of(team);
        for (const float share : {-0.85F, 0.38F}) {
            gfx::add_air_conditioner(courtside_.prop_at(side, share * side.half_length, 5));
            gfx::add_vent(courtside_.prop_at(side, share * side.half_length + 2.2F, 6));
        }
        for (const float share : {-0.45F, 0.78F}) {
            const Site site{side.spot_at(share, 3.8F), side.yaw()};
            courtside_.prop_at(site).box(up * 0.25F, {1.3F, 0.25F, 0.5F}, gfx::paint(0xCC9462), 0.05F);
            const gfx::Modeller bed =
                scene_.add_bulk(gfx::Mount::turning).at(site.position + up * 0.4F, site.yaw);
            gfx::add_bush(bed, {{0x3C8878, 0x8CD0A0, 0xFFC8E4}, 0.8F}, random_);
        }
    }

    void add_seats() {
        for (std::size_t seat = 0; seat < plan_.benches.size(); ++seat) {
            const gfx::Modeller ground = courtside_.prop_at(plan_.benches[seat]);
            const bool against_a_wall = seat < 2;
            if (against_a_wall) {
                gfx::add_bench(ground, random_);
            } else {
                gfx::add_sofa(ground, seat % 2 == 0 ? 0xE0806C : 0x58B4AC);
            }
        }
    }

    void add_buildings() {
        const CageSide& first = plan_.sides[0];
        const gfx::Modeller tank = courtside_.prop_at(first, first.half_length - 0.6F, 6.2F);
        gfx::add_water_tank(tank.scaled(1.9F));
        scene_.lamps.push_back(
            {.position = tank.to_world({-2, 4, 4}), .color = gfx::rgb(0xFFB080), .reach_m = 8});
        gfx::add_satellite_dish(courtside_.prop_at(plan_.sides[1], plan_.sides[1].half_length - 1.5F, 6)
                                    .scaled(1.9F)
                                    .at({}, -0.6F));
        for (const int side : {CourtPlan::sunny_side, CourtPlan::shady_side}) {
            const gfx::Modeller house =
                courtside_.prop_at(plan_.sides[side], side == CourtPlan::sunny_side ? 0 : -9.5F, 5.2F);
            if (side == CourtPlan::shady_side) {
                gfx::add_water_tank(house.at({0, 0, -1.5F}).scaled(1.4F));
                continue;
            }
            gfx::add_stair_house(house);
            scene_.lamps.push_back({.position = house.to_world(gfx::door_lamp + gfx::z_axis * 0.3F),
                                    .color = gfx::rgb(0xFFC070),
                                    .reach_m = 6.5F,
                                    .strength = 1.8F,
                                    .halo_m = 0.8F});
        }
    }

    gfx::Scene& scene_;
    const CourtPlan& plan_;
    Courtside courtside_;
    Random random_;
};

gfx::Painting paint_roof(Vec2 half_roof, gfx::Quality quality) {
    gfx::Painting roof = gfx::Painting::on_ground(half_roof, 14 * gfx::preset_of(quality).sharpness);
    std::ranges::fill(roof.image.cells, gfx::to_pixel(gfx::rgba(0x786C94)));
    gfx::lay_masonry(roof.image, 2.0F * half_roof, {.block_m = {1.5F, 1.5F}, .stagger = 0, .relief = 0.16F});
    gfx::stain(roof.image, 2.0F * half_roof, 0.2F);
    return roof;
}

}  // namespace

gfx::Scene model_rooftop(const Court& court, gfx::Quality quality, Livery livery) {
    std::future<gfx::Painting> floor =
        std::async(std::launch::async, paint_court, court, night_court, quality, livery);
    gfx::Scene scene = bare_scene(court, quality);
    const Daylight hour = hour_of(court);
    scene.light = light_at(hour);
    scene.sky = sky_at(hour);
    scene.markings.sunlit = gfx::rgb(0xE4E8FF);
    scene.markings.shaded = gfx::rgb(0x8C8CC0);
    scene.roofline = radians(-14);

    const CourtPlan plan(court.cage);
    RoofBuilder(scene, plan).build(court, livery);
    const Vec2 half_roof = half_floor(court) + roof_margin_m;
    scene.surround = paint_roof(half_roof, quality);
    gfx::add_parapet(scene.add_prop(), half_roof);
    add_city(scene, hour);
    if (hour != Daylight::night) scene.lamps.clear();
    scene.floor = floor.get();
    return scene;
}

}  // namespace recess::hoops
