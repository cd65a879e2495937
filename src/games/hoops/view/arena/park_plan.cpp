#include "games/hoops/view/arena/park_plan.hpp"

#include "games/hoops/view/arena/murals.hpp"

namespace recess::hoops {

ParkPlan::ParkPlan(const Cage& cage) {
    const float half_width = cage.width / 2;
    const float half_length = cage.length / 2;
    sides = {{{{0, 0, half_length}, {0, 0, -1}, half_width},
              {{0, 0, -half_length}, {0, 0, 1}, half_width},
              {{half_width, 0, 0}, {-1, 0, 0}, half_length},
              {{-half_width, 0, 0}, {1, 0, 0}, half_length}}};

    // A wall is off centre, so that the pole hides none of its lettering.
    constexpr float half_pier_m = 0.3F;
    wall_left = -std::min(half_width - half_pier_m, 9.2F);
    wall_right = std::min(wall_left + mural_size.x, half_width / 2);

    const auto site = [&](int side, const Vec3& position) { return Site{position, sides[side].yaw()}; };
    for (const int end : {0, 1}) {
        benches.push_back(site(end, sides[end].spot(wall_left * 0.58F, -0.06F)));
        bleachers.push_back(site(end, sides[end].spot(wall_right + 3.9F, 1.3F)));
    }
    for (const int side : {sunny_side, shady_side}) {
        for (const float share : {-0.62F, 0.62F})
            benches.push_back(site(side, sides[side].spot_at(share, 1.1F)));
    }
    bleachers.push_back(site(shady_side, sides[shady_side].spot(0, 1.3F)));
    cart = site(sunny_side, sides[sunny_side].spot(0.6F, 2.3F));
}

}  // namespace recess::hoops
