#include "games/hoops/view/arena/park/park.hpp"

#include <future>

#include "games/hoops/view/arena/basket_model.hpp"
#include "games/hoops/view/arena/court_paint.hpp"
#include "games/hoops/view/arena/courtside.hpp"
#include "games/hoops/view/arena/daylight.hpp"
#include "games/hoops/view/arena/park/murals.hpp"
#include "games/hoops/view/arena/park/park_surroundings.hpp"
#include "gfx/scenery/furniture.hpp"
#include "gfx/stage/preset.hpp"

namespace recess::hoops {
namespace {

/// Bunting runs from lamp to lamp all round the cage, but for behind the boards.
void add_lamps_and_bunting(gfx::Scene& scene, Courtside& courtside, const CourtPlan& plan, int team,
                           Daylight hour, Random& random) {
    constexpr float back_m = 0.8F;
    const CageSide& end = plan.sides[team];
    const CageSide& side = plan.side_to_the_right_of(team);
    const std::array<Site, 4> lamps{{{end.spot(plan.wall_right + 1, back_m), end.yaw()},
                                     {side.spot_at(-0.8F, back_m), side.yaw()},
                                     {side.spot_at(-0.2F, back_m), side.yaw()},
                                     {side.spot_at(0.8F, back_m), side.yaw()}}};
    gfx::Path hooks;
    for (const Site& lamp : lamps) {
        gfx::add_lamp_post(courtside.prop_at(lamp));
        hooks.push_back(lamp.position + up * gfx::lamp_hook_m);
        if (hour == Daylight::night)
            scene.lamps.push_back({.position = hooks.back() + up * 0.4F,
                                   .color = gfx::rgb(0xFFD090),
                                   .reach_m = 10,
                                   .strength = 0.9F,
                                   .halo_m = 1.1F});
    }
    hooks.push_back(plan.sides[1 - team].spot(plan.wall_left, 0.3F) + up * (plan.wall_height + 0.4F));
    for (std::size_t hook = 1; hook < hooks.size(); ++hook) {
        gfx::add_bunting(scene.add_prop(), hooks[hook - 1], hooks[hook], random);
    }
    gfx::add_litter_bin(courtside.prop_at({side.spot_at(-0.42F, back_m)}));
}

}  // namespace

gfx::Scene model_park(const Court& court, gfx::Quality quality, Livery livery) {
    std::future<gfx::Painting> floor =
        std::async(std::launch::async, paint_court, court, CourtColors{}, quality, livery);
    gfx::Scene scene = bare_scene(court, quality);
    const Daylight hour = hour_of(court);
    scene.light = light_at(hour);
    scene.sky = sky_at(hour);
    scene.roofline = radians(2.5F);
    const CourtPlan plan(court.cage);
    Courtside courtside(scene, plan, 0x3A6866);
    Random random;
    courtside.add_fences();
    courtside.add_bleachers();
    for (const int team : {0, 1}) {
        if (stands_still(court, team)) add_backstop(scene.add_prop(), court, team, livery);
        scene.murals.emplace_back(courtside.add_wall(team)).image =
            paint_mural(team, 72 * gfx::preset_of(quality).sharpness);
        add_lamps_and_bunting(scene, courtside, plan, team, hour, random);
        if (hour == Daylight::night) add_floodlights(scene, plan, team);
    }
    for (const Site& site : plan.benches) gfx::add_bench(courtside.prop_at(site), random);
    gfx::add_ice_cream_cart(courtside.prop_at(plan.sides[CourtPlan::sunny_side], 0.6F, 2.3F));
    add_park_surroundings(scene, plan, hour);
    scene.floor = floor.get();
    scatter_leaves(scene.floor);
    return scene;
}

}  // namespace recess::hoops
