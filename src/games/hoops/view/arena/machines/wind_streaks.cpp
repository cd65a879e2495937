#include "games/hoops/view/arena/machines/wind_streaks.hpp"

#include "gfx/model/paths.hpp"

namespace recess::hoops {

void WindStreaks::update(const Moment& moment) {
    constexpr int wisps = 56;
    constexpr int points = 9;
    constexpr float life_s = 1.7F;
    constexpr float trail_s = 0.4F;
    wisps_.clear();
    const Vec3& wind = moment.state.wind;
    if (length(wind) < 0.5F) return;
    const Cage& cage = moment.setup.court.cage;
    const Vec3 along = direction_of(wind);
    for (int wisp = 0; wisp < wisps; ++wisp) {
        const float lives = std::max(moment.time_s, 0.0F) / life_s + gfx::fraction(wisp, wisps);
        const float age = lives - std::floor(lives);
        Random random = Random::stream(static_cast<std::uint32_t>(lives), static_cast<std::uint32_t>(wisp));
        const Vec3 home{random.spread(cage.width / 2), random.between(0.4F, 5.5F),
                        random.spread(cage.length / 2)};
        for (int point = 0; point <= points; ++point) {
            const float share = gfx::fraction(point, points);
            const float time_s = (age - 0.5F) * life_s + share * trail_s;
            const Vec3 spot = home + wind * time_s + up * (0.14F * std::sin(7 * time_s + home.x));
            // One that passes the eye would fill the picture.
            const float clear = ramp(1.5F, 4, length(spot - moment.camera.position));
            const float radius = 0.022F * std::sin(pi * square(share)) * std::sin(pi * age) * clear + 1e-4F;
            const gfx::Pixel color = gfx::to_pixel({0.93F, 0.98F, 1, 1});
            wisps_.strip({spot, along, -radius, color}, {spot, along, radius, color}, point > 0);
        }
    }
}

void WindStreaks::draw(const gfx::Brushes& brushes) {
    if (wisps_.vertices.empty()) return;
    brushes.use_wire();
    wisps_.draw();
}

}  // namespace recess::hoops
