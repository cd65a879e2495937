#include "games/hoops/view/arena/park/park_surroundings.hpp"

#include <cmath>

#include "games/hoops/view/arena/daylight.hpp"
#include "gfx/image/noise.hpp"
#include "gfx/scenery/buildings.hpp"
#include "gfx/scenery/clouds.hpp"
#include "gfx/scenery/foliage.hpp"
#include "gfx/stage/preset.hpp"

namespace recess::hoops {
namespace {

using gfx::Habit;
using gfx::Mount;

// How far each ring of scenery is behind the fence.
constexpr float path_edge_m = 4;
constexpr float hedge_m = 5.6F;
constexpr float tree_line_m = 29;
constexpr float street_m = 38;

struct Planting {
    int side = 0;
    float share = 0;  ///< Of the way to the side's right-hand end.
    float back_m = 0;
    float scale = 1;
    gfx::Leafage leafage;
    Habit habit = Habit::spreading;
};

/// The sky behind each board is kept open, and few trees stand toward the sun, so that the court is dappled
/// and not darkened.
constexpr std::array<Planting, 19> park_trees{{
    {0, -1.55F, 7.5F, 1.08F, gfx::lime_leaves},
    {0, -0.85F, 13, 0.92F, gfx::golden_leaves},
    {0, 0.48F, 16, 0.95F, gfx::sea_green_leaves, Habit::poplar},
    {0, 0.74F, 18, 1.1F, gfx::lime_leaves, Habit::poplar},
    {0, 1.2F, 8.5F, 1.18F, gfx::lime_leaves},
    {1, -1.5F, 8, 1.12F, gfx::golden_leaves},
    {1, -0.8F, 12, 0.95F, gfx::lime_leaves},
    {1, 0.5F, 15, 0.85F, gfx::cherry_leaves},
    {1, 1.25F, 12, 1.15F, gfx::sea_green_leaves},
    {CourtPlan::sunny_side, -0.95F, 10, 1.05F, gfx::lime_leaves},
    {CourtPlan::sunny_side, -0.35F, 17, 1.1F, gfx::sea_green_leaves, Habit::poplar},
    {CourtPlan::sunny_side, 0.15F, 8, 1.05F, gfx::lime_leaves},
    {CourtPlan::sunny_side, 0.8F, 8.5F, 0.92F, gfx::cherry_leaves},
    {CourtPlan::sunny_side, 1.3F, 16, 1.3F, gfx::sea_green_leaves},
    {CourtPlan::shady_side, -0.85F, 8, 1.12F, gfx::golden_leaves},
    {CourtPlan::shady_side, -0.3F, 13, 1.2F, gfx::sea_green_leaves},
    {CourtPlan::shady_side, 0.12F, 17, 1.1F, gfx::lime_leaves, Habit::poplar},
    {CourtPlan::shady_side, 0.42F, 8.5F, 0.95F, gfx::cherry_leaves},
    {CourtPlan::shady_side, 1, 9, 1.15F, gfx::lime_leaves},
}};

/// Cool and even, since heads are seen against the shrubs.
constexpr std::array<gfx::Leafage, 4> park_shrubs{{{0x468470, 0x90C478},
                                                   {0x468078, 0x84BC88, 0xD0C4F4},
                                                   {0x4A8468, 0x9CC874},
                                                   {0x468470, 0x8CC080, 0xFFD8E0}}};

/// Yaw, elevation and width in degrees.
constexpr std::array<Vec3, 10> park_clouds{{{43, 21, 27},
                                            {-14, 21, 22},
                                            {12, 33, 11},
                                            {-52, 16, 21},
                                            {72, 13, 22},
                                            {92, 27, 20},
                                            {160, 21, 22},
                                            {208, 20, 29},
                                            {248, 29, 13},
                                            {276, 21, 28}}};

void plant_trees(gfx::Scene& scene, const CourtPlan& plan) {
    Random random = Random::stream(1, 0);
    for (const Planting& tree : park_trees) {
        const Vec3 foot = plan.sides[tree.side].spot_at(tree.share, tree.back_m);
        const gfx::Plant plant{tree.leafage, tree.back_m > 11 ? 1.2F : 1};
        gfx::add_tree(scene.add_bulk(Mount::turning).at(foot).scaled(tree.scale), tree.habit, plant, random);
    }
}

void plant_shrubs(gfx::Scene& scene, const CageSide& side, float from, float to, Random& random) {
    constexpr float pitch_m = 4;
    const int count = std::max(1, static_cast<int>(std::lround((to - from) / pitch_m)));
    for (int shrub = 0; shrub < count; ++shrub) {
        const float along = mix(from, to, gfx::fraction(2 * shrub + 1, 2 * count));
        const Vec3 foot = side.spot(along, hedge_m + random.spread(0.5F));
        const float scale = random.between(1.55F, 2.05F);
        const gfx::Plant plant{park_shrubs[scene.bulk.size() % park_shrubs.size()], 0.9F};
        gfx::add_bush(scene.add_bulk(Mount::turning).at(foot, side.yaw()).scaled(scale), plant, random);
    }
}

/// A terrace, behind a line of trees that hides its shop fronts.
void build_street(gfx::Scene& scene, const CageSide& side, Random& random) {
    constexpr float tree_pitch_m = 6.5F;
    constexpr std::array<gfx::Leafage, 3> greens{
        {{0x40806C, 0x90C070}, {0x3C7870, 0x7CB478}, {0x5C8460, 0xC0C868}}};
    const gfx::Modeller street = scene.add_bulk(Mount::fixed);
    const float half_row = side.half_length + tree_line_m;
    const int count = static_cast<int>(2 * half_row / tree_pitch_m);
    for (int tree = 0; tree <= count; ++tree) {
        const float back = tree_line_m + random.between(0, 3);
        const Vec3 foot = side.spot(mix(-half_row, half_row, gfx::fraction(tree, count)), back);
        const gfx::Plant plant{greens[random.below(greens.size())], 3};
        const float scale = random.between(0.7F, 1);
        // Sunk to the fork, a tree makes a thicket.
        gfx::add_tree(street.at(foot).scaled(scale).at(up * -2.6F), Habit::spreading, plant, random);
    }
    gfx::add_row_of_houses(street.at(side.spot(0, street_m), side.yaw()),
                           2 * (side.half_length + street_m + 1), random);
}

/// Two rings of towers, which rise to a downtown to one side of each basket.
void build_skyline(gfx::Scene& scene, gfx::Hour hour) {
    struct Ring {
        int towers;
        float distance;
        float width;
        float height;
    };
    Random random = Random::stream(2, 0);
    for (const Ring& ring : {Ring{48, 185, 17, 42}, Ring{42, 295, 23, 70}}) {
        for (int tower = 0; tower < ring.towers; ++tower) {
            const float yaw = 2 * pi * gfx::fraction(tower, ring.towers) + random.spread(0.03F);
            const float downtown = smooth_ramp(0.3F, 1, cosine(2 * (yaw - radians(12))));
            const Vec3 foot = heading(yaw) * (ring.distance * random.between(0.92F, 1.08F));
            const float turn = yaw + random.between(radians(20), radians(70));
            const float width = ring.width * random.between(0.8F, 1.15F);
            const float height =
                ring.height * (random.between(0.8F, 1.2F) + downtown * random.between(0.05F, 0.5F));
            gfx::add_tower(scene.add_bulk(Mount::horizon).at(foot, turn), width, height, random, hour);
        }
    }
}

/// Mown stripes, a paved path round the cage, and the pavement of the streets.
gfx::Painting paint_lawn(Vec2 half_cage, float pixels_per_m) {
    const Vec2 half_extent = half_cage + street_m + 2.0F;
    gfx::Painting lawn = gfx::Painting::on_ground(half_extent, pixels_per_m);
    gfx::for_each_cell(lawn.image.size, [&](int x, int y, Vec2 uv) {
        constexpr float slab_m = 1.3F;
        const Vec2 spot = (2.0F * uv - 1.0F) * half_extent;
        const Vec2 beyond = glm::max(glm::abs(spot) - half_cage, 0.0F);
        const float stripe = smooth_ramp(-0.2F, 0.2F, sine((spot.x + spot.y) * 0.8F));
        const Vec3 grass = glm::mix(gfx::rgb(0x6AAF52), gfx::rgb(0x92CC64),
                                    0.65F * gfx::mottle(spot * 0.3F) + 0.3F * stripe);
        const Vec3 paving = gfx::rgb(0xDCC8AC) * mix(0.95F, 1.02F, gfx::speckle(glm::floor(spot / slab_m)));
        const float paved = std::max(ramp(0.1F, -0.1F, length(beyond) - path_edge_m),
                                     ramp(-4.1F, -3.9F, std::max(beyond.x, beyond.y) - street_m));
        lawn.image.at(x, y) = gfx::to_pixel({glm::mix(grass, paving, paved), 1});
    });
    return lawn;
}

}  // namespace

void add_park_surroundings(gfx::Scene& scene, const CourtPlan& plan, Daylight hour) {
    const Vec2 half_cage{plan.sides[0].half_length, plan.sides[CourtPlan::sunny_side].half_length};
    scene.surround = paint_lawn(half_cage, 7 * gfx::preset_of(scene.quality).sharpness);
    plant_trees(scene, plan);
    Random random = Random::stream(3, 0);
    for (const CageSide& side : plan.sides) {
        const float reach = side.half_length + hedge_m;
        const bool is_end = side.middle.x == 0;
        plant_shrubs(scene, side, is_end ? plan.wall_right - 2 : -reach, reach, random);
        build_street(scene, side, random);
    }
    build_skyline(scene, hour == Daylight::night ? gfx::Hour::night : gfx::Hour::day);
    add_sun_or_moon(scene, hour);
    std::uint32_t seed = 0;
    for (const Vec3& degrees : park_clouds) {
        gfx::add_cloud(scene, {radians(degrees.x), radians(degrees.y), radians(degrees.z)}, ++seed);
    }
}

}  // namespace recess::hoops
