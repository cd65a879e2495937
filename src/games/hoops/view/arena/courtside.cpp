#include "games/hoops/view/arena/courtside.hpp"

#include "games/hoops/view/arena/court_paint.hpp"
#include "gfx/scenery/furniture.hpp"
#include "gfx/scenery/walls.hpp"

namespace recess::hoops {

void Courtside::add_fences() {
    for (const int team : {0, 1}) {
        const CageSide& end = plan_.sides[team];
        add_fence(end, -end.half_length, plan_.wall_left - CourtPlan::half_pier_m);
        add_fence(end, plan_.wall_right + CourtPlan::half_pier_m, end.half_length);
        const CageSide& side = plan_.side_to_the_right_of(team);
        add_fence(side, -side.half_length, 0);
        add_fence(side, 0, side.half_length);
    }
}

void Courtside::add_fence(const CageSide& side, float from, float to) {
    if (to - from < 0.1F) return;
    gfx::add_fence(prop_at(side, from, 0), to - from, plan_.fence_height, random_, scene_.netting, steel_);
}

gfx::Painting Courtside::add_wall(int team) {
    const CageSide& end = plan_.sides[team];
    // Nobody runs this close to the wall.
    const gfx::Modeller foot = prop_at(end, 0, 0.12F);
    const auto along = [&](float share) { return gfx::x_axis * (plan_.wall_left * share); };
    gfx::add_boom_box(foot.at(along(0.38F), 0.15F));
    gfx::add_sports_bag(foot.at(along(0.85F), -0.1F), team == 0 ? 0x7B4FE0 : 0x3FB8A0);
    for (const float share : {0.24F, 0.19F, 0.14F}) gfx::add_traffic_cone(foot.at(along(share), share * 9));
    return gfx::add_wall(prop_at(end, plan_.wall_left, 0), plan_.wall_right - plan_.wall_left,
                         plan_.wall_height, random_);
}

void Courtside::add_bleachers() {
    for (const Site& site : plan_.bleachers) gfx::add_bleachers(prop_at(site));
}

gfx::Scene bare_scene(const Court& court, gfx::Quality quality) {
    constexpr float jumping_eye_m = 3.3F;
    const Vec2 half = half_floor(court);
    return {.quality = quality,
            .markings = court_markings(court),
            .enclosure = {Vec3(-half.x, 0, -half.y), Vec3(half.x, jumping_eye_m, half.y)}};
}

}  // namespace recess::hoops
