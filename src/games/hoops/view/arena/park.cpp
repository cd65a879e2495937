#include "games/hoops/view/arena/park.hpp"

#include <future>

#include "games/hoops/view/arena/basket_model.hpp"
#include "games/hoops/view/arena/court_paint.hpp"
#include "games/hoops/view/arena/murals.hpp"
#include "games/hoops/view/arena/park_plan.hpp"
#include "games/hoops/view/arena/park_surroundings.hpp"
#include "gfx/scenery/furniture.hpp"
#include "gfx/scenery/walls.hpp"

namespace recess::hoops {
namespace {

/// Builds what stands on and just outside the fence.
class Courtside {
public:
    Courtside(gfx::Scene& scene, const ParkPlan& plan, float cage_height)
        : scene_(scene), plan_(plan), cage_height_(cage_height) {}

    void add_end(int team) {
        const CageSide& end = plan_.sides[team];
        const float length = plan_.wall_right - plan_.wall_left;
        const float height = length * mural_size.y / mural_size.x;
        gfx::Painting mural = gfx::add_wall(prop_at(end, plan_.wall_left, 0), length, height, random_);
        mural.image = paint_mural(team, scene_.quality == gfx::Quality::low ? 64 : 140);
        scene_.murals.push_back(std::move(mural));

        constexpr float half_pier_m = 0.3F;
        add_fence(end, -end.half_length, plan_.wall_left - half_pier_m);
        add_fence(end, plan_.wall_right + half_pier_m, end.half_length);
        add_belongings(prop_at(end, 0, 0.12F), team);
    }

    void add_side(const CageSide& side) {
        add_fence(side, -side.half_length, 0);
        add_fence(side, 0, side.half_length);
    }

    void add_seating() {
        for (const Site& site : plan_.benches) gfx::add_bench(prop_at(site), random_);
        for (const Site& site : plan_.bleachers) gfx::add_bleachers(prop_at(site));
        gfx::add_ice_cream_cart(prop_at(plan_.cart));
    }

    /// Bunting runs from lamp to lamp all round the cage, but for behind the boards.
    void add_lamps_and_bunting(const CageSide& end, const CageSide& side_to_its_right,
                               const CageSide& other_end) {
        constexpr float back_m = 0.8F;
        const std::array<Site, 4> lamps{{{end.spot(plan_.wall_right + 1, back_m), end.yaw()},
                                         {side_to_its_right.spot_at(-0.8F, back_m), side_to_its_right.yaw()},
                                         {side_to_its_right.spot_at(-0.2F, back_m), side_to_its_right.yaw()},
                                         {side_to_its_right.spot_at(0.8F, back_m), side_to_its_right.yaw()}}};
        gfx::Path hooks;
        for (const Site& lamp : lamps) {
            gfx::add_lamp_post(prop_at(lamp));
            hooks.push_back(lamp.position + up * gfx::lamp_hook_m);
        }
        hooks.push_back(other_end.spot(plan_.wall_left, 0.3F) + up * (mural_size.y + 0.4F));
        for (std::size_t hook = 1; hook < hooks.size(); ++hook) {
            gfx::add_bunting(scene_.add_prop(), hooks[hook - 1], hooks[hook], random_);
        }
        gfx::add_litter_bin(prop_at({side_to_its_right.spot_at(-0.42F, back_m)}));
    }

private:
    gfx::Modeller prop_at(const Site& site) { return scene_.add_prop().at(site.position, site.yaw); }

    gfx::Modeller prop_at(const CageSide& side, float right, float back) {
        return prop_at({side.spot(right, back), side.yaw()});
    }

    void add_fence(const CageSide& side, float from, float to) {
        if (to - from < 0.1F) return;
        gfx::add_fence(prop_at(side, from, 0), to - from, cage_height_, random_, scene_.netting);
    }

    /// Left against the wall, where nobody runs.
    void add_belongings(const gfx::Modeller& wall_foot, int team) const {
        const auto along = [&](float share) { return gfx::x_axis * (plan_.wall_left * share); };
        gfx::add_boom_box(wall_foot.at(along(0.38F), 0.15F));
        gfx::add_sports_bag(wall_foot.at(along(0.85F), -0.1F), team == 0 ? 0x7B4FE0 : 0x3FB8A0);
        for (const float share : {0.24F, 0.19F, 0.14F})
            gfx::add_traffic_cone(wall_foot.at(along(share), share * 9));
    }

    gfx::Scene& scene_;
    const ParkPlan& plan_;
    float cage_height_;
    Random random_;
};

/// A court far larger than the Park's gets coarser paint, and not a picture that the driver would refuse.
float floor_pixels_per_m(Vec2 half_extent, gfx::Quality quality) {
    const float longest_side_px = quality == gfx::Quality::low ? 1280 : 2240;
    return longest_side_px / (2 * std::max(half_extent.x, half_extent.y));
}

}  // namespace

gfx::Scene model_park(const Court& court, gfx::Quality quality) {
    const Vec2 half_floor = Vec2(court.cage.width, court.cage.length) / 2.0F + gfx::wall_recess_m;
    std::future<gfx::Painting> floor = std::async(std::launch::async, paint_court, court, half_floor,
                                                  floor_pixels_per_m(half_floor, quality));

    gfx::Scene scene{.quality = quality, .markings = court_markings(court)};
    constexpr float jumping_eye_m = 3.3F;
    scene.enclosure = {Vec3(-half_floor.x, 0, -half_floor.y), Vec3(half_floor.x, jumping_eye_m, half_floor.y)};
    scene.roofline = radians(2.5F);
    const ParkPlan plan(court.cage);
    Courtside courtside(scene, plan, court.cage.height);
    for (const int team : {0, 1}) {
        const CageSide& side = plan.sides[team == 0 ? ParkPlan::shady_side : ParkPlan::sunny_side];
        add_backstop(scene.add_prop(), court, team);
        courtside.add_end(team);
        courtside.add_side(side);
        courtside.add_lamps_and_bunting(plan.sides[team], side, plan.sides[1 - team]);
    }
    courtside.add_seating();
    add_park_surroundings(scene, plan);
    scene.floor = floor.get();
    return scene;
}

}  // namespace recess::hoops
