#include "games/hoops/view/arena/court_plan.hpp"

namespace recess::hoops {

CourtPlan::CourtPlan(const Cage& cage) : fence_height(cage.height) {
    const float half_width = cage.width / 2;
    const float half_length = cage.length / 2;
    sides = {{{{0, 0, half_length}, {0, 0, -1}, half_width},
              {{0, 0, -half_length}, {0, 0, 1}, half_width},
              {{half_width, 0, 0}, {-1, 0, 0}, half_length},
              {{-half_width, 0, 0}, {1, 0, 0}, half_length}}};

    // A wall is off centre, so that the pole hides none of its lettering.
    wall_left = -std::min(half_width - half_pier_m, 9.2F);
    wall_right = std::min(wall_left + mural_size.x, half_width / 2);
    wall_height = (wall_right - wall_left) * mural_size.y / mural_size.x;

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
    for (const float share : {-0.88F, -0.12F, 0.17F, 0.23F, 0.9F})
        standing_room.push_back(site(sunny_side, sides[sunny_side].spot_at(share, 0.8F)));
    for (const float share : {-0.9F, -0.32F, 0.36F, 0.9F})
        standing_room.push_back(site(shady_side, sides[shady_side].spot_at(share, 0.8F)));
}

}  // namespace recess::hoops
