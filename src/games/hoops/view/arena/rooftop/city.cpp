#include "games/hoops/view/arena/rooftop/city.hpp"

#include <array>

#include "games/hoops/view/arena/daylight.hpp"
#include "gfx/scenery/buildings.hpp"
#include "gfx/scenery/clouds.hpp"

namespace recess::hoops {
namespace {

constexpr float street_below_m = 70;

struct TowerRing {
    int towers = 0;
    float distance = 0;
    float width = 0;
    float top = 0;  ///< Above the court, on average.
};

/// The nearest are lower than the roof, which is what says how high it is.
constexpr std::array<TowerRing, 4> city_rings{
    {{17, 72, 19, -13}, {24, 118, 19, 12}, {36, 190, 20, 36}, {44, 290, 25, 58}}};

/// Yaw, elevation and width in degrees.
constexpr std::array<Vec3, 6> city_clouds{
    {{27, 21, 19}, {-24, 25, 17}, {84, 19, 24}, {158, 24, 20}, {212, 20, 18}, {282, 23, 26}}};

}  // namespace

void add_city(gfx::Scene& scene, Daylight hour) {
    Random random = Random::stream(5, 0);
    for (const TowerRing& ring : city_rings) {
        for (int tower = 0; tower < ring.towers; ++tower) {
            const float yaw =
                2 * pi * (static_cast<float>(tower) + random.spread(0.25F)) / static_cast<float>(ring.towers);
            // The skyline dips behind each board, so that the ball is seen against the sky.
            const float downtown = smooth_ramp(0.05F, 0.5F, std::abs(sine(yaw)));
            const float top =
                ring.top + ring.distance * (random.spread(0.07F) + mix(-0.05F, 0.03F, downtown));
            const Vec3 foot =
                heading(yaw) * (ring.distance * random.between(0.9F, 1.1F)) - up * street_below_m;
            const float turn = yaw + random.between(radians(15), radians(75));
            const float width = ring.width * random.between(0.8F, 1.15F);
            gfx::add_tower(scene.add_bulk(gfx::Mount::horizon).at(foot, turn), width, street_below_m + top,
                           random, hour == Daylight::night ? gfx::Hour::night : gfx::Hour::day);
        }
    }
    add_sun_or_moon(scene, hour);
    std::uint32_t seed = 20;
    for (const Vec3& degrees : city_clouds) {
        gfx::add_cloud(scene, {radians(degrees.x), radians(degrees.y), radians(degrees.z)}, ++seed);
    }
}

}  // namespace recess::hoops
