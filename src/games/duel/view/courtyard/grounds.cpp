#include "games/duel/view/courtyard/grounds.hpp"

#include <array>

#include "games/duel/view/courtyard/architecture.hpp"
#include "games/duel/view/courtyard/ornaments.hpp"
#include "games/duel/view/courtyard/paving.hpp"
#include "games/duel/view/courtyard/vista.hpp"
#include "gfx/people/stock.hpp"
#include "gfx/scenery/foliage.hpp"

namespace recess::duel {
namespace {

constexpr float back_wall_z = -10.5F;
constexpr float front_wall_z = 13;
constexpr float side_wall_x = 14;
constexpr Vec3 bench_spot{5.75F, 0, -9.4F};

/// The key light stands for the lanterns over the audience's heads; the afterglow gives the rim.
gfx::Light dusk_light() {
    return {.to_sun = direction_of({-0.5F, 0.66F, 0.56F}),
            .sun_color{1.05F, 0.72F, 0.46F},
            .sky_fill{0.44F, 0.42F, 0.72F},
            .ground_fill{0.46F, 0.32F, 0.42F},
            .rim_color{1, 0.5F, 0.42F},
            .on_scenery{0.4F, 0.37F, 0.56F},
            .glow = 0.55F};
}

void build_walls(gfx::Scene& scene) {
    constexpr float half_wing = (side_wall_x - moon_gate_half_width) / 2;
    constexpr float half_side = (front_wall_z - back_wall_z) / 4;
    add_moon_gate(scene.add_prop().at({0, 0, back_wall_z}));
    add_balustrade(scene.add_prop().at({0, 0, -16}), 9);
    for (const float side : {-1.0F, 1.0F}) {
        add_garden_wall(scene.add_prop().at({side * (side_wall_x - half_wing), 0, back_wall_z}), half_wing);
        for (const float z : {back_wall_z + half_side, front_wall_z - half_side}) {
            add_garden_wall(scene.add_prop().at({side * side_wall_x, 0, z}, -side * pi / 2), half_side);
        }
        add_garden_wall(scene.add_prop().at({side * side_wall_x / 2, 0, front_wall_z}, pi), side_wall_x / 2);
    }
    add_tea_house(scene.add_bulk(gfx::Mount::fixed).at({-16.5F, 0, -22}, 0.3F));
}

void furnish(gfx::Scene& scene) {
    Random random;
    for (const int team : {0, 1}) {
        const float side = team == 0 ? -1.0F : 1.0F;
        const Vec3 flip{side, 1, 1};
        // The drums stand where the fighters can back away no farther.
        add_drum(scene.add_prop().at(Vec3(5.1F, 0, -0.3F) * flip, -side * 0.9F), gfx::stock_kit(team).top);
        add_stone_lantern(scene, Vec3(3.85F, 0, -9.2F) * flip);
        add_stone_lantern(scene, Vec3(7.4F, 0, -4.2F) * flip);
        add_tea_bench(scene.add_prop().at(bench_spot * flip));
        add_potted_pine(scene.add_prop().at(Vec3(2.45F, 0, back_wall_z + 0.9F) * flip, side > 0 ? 0 : pi),
                        random);

        const Vec3 eave = Vec3(3.7F, 3.95F, back_wall_z + 0.9F) * flip;
        const Vec3 pole_top = Vec3(11.5F, 4.2F, -6.5F) * flip;
        const Vec3 near_pole_top = Vec3(9.5F, 5.2F, 4) * flip;
        for (const Vec3& top : {pole_top, near_pole_top})
            scene.add_prop().tube({flat(top), top}, 0.07F, 0.05F, gfx::paint(0x8C3440));
        add_lantern_string(scene, eave, pole_top, 9);
        add_lantern_string(scene, eave, near_pole_top, 12);
        add_lantern(scene, scene.add_prop(), Vec3(2.3F, 3.6F, back_wall_z + 0.75F) * flip, 0.3F, 0xFF5C44);
    }
    scene.lamps.push_back(
        {.position = {0, 3, 0.6F}, .color = gfx::rgb(0xFFDCB4), .reach_m = 7.5F, .strength = 1});
}

void plant(gfx::Scene& scene) {
    constexpr gfx::Leafage blossom{0xC8709C, 0xFFD4E0};
    constexpr gfx::Leafage maple{0xA04460, 0xFF9868};
    struct Tree {
        Vec3 foot;
        float scale;
        gfx::Leafage leafage;
    };
    constexpr std::array<Tree, 8> trees{{{{8.6F, 0, -14}, 0.66F, blossom},
                                         {{-7.2F, 0, -14}, 0.54F, blossom},
                                         {{15, 0, -13.5F}, 0.7F, maple},
                                         {{-17, 0, -11}, 0.66F, blossom},
                                         {{17, 0, -2}, 0.8F, blossom},
                                         {{-17, 0, 0}, 0.8F, maple},
                                         {{8, 0, 16}, 0.8F, maple},
                                         {{-7, 0, 16}, 0.8F, blossom}}};
    Random random = Random::stream(4, 0);
    for (const Tree& tree : trees) {
        const gfx::Modeller ground = scene.add_bulk(gfx::Mount::turning).at(tree.foot).scaled(tree.scale);
        gfx::add_tree(ground, gfx::Habit::spreading, {tree.leafage, 0.85F}, random);
        scene.lamps.push_back(
            {.position = tree.foot + Vec3(0, 3, 3), .color = gfx::rgb(0xFFC0A8), .reach_m = 6.5F});
    }
}

}  // namespace

gfx::Scene model_courtyard(gfx::Quality quality) {
    gfx::Scene scene{.quality = quality,
                     .light = dusk_light(),
                     .floor = paint_paving(quality),
                     .surround = paint_terrace(quality),
                     .enclosure = {{-side_wall_x, 0, back_wall_z}, {side_wall_x, 3, front_wall_z}},
                     .roofline = radians(-10)};
    build_walls(scene);
    furnish(scene);
    plant(scene);
    add_vista(scene);
    return scene;
}

std::vector<view::Onlooker> place_onlookers() {
    std::vector<view::Onlooker> onlookers;
    for (const int team : {0, 1}) {
        const Vec3 flip{team == 0 ? -1 : 1, 1, 1};
        for (const float along : {-0.7F, 0.0F, 0.72F}) {
            onlookers.push_back({(bench_spot + gfx::x_axis * along) * flip, 0, true, team});
        }
        for (const Vec3& spot : {Vec3(7.6F, 0, -9), Vec3(10.4F, 0, -8.6F)}) {
            onlookers.push_back({spot * flip, -0.4F * flip.x, false, team});
        }
    }
    return onlookers;
}

}  // namespace recess::duel
