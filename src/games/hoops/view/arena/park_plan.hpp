#pragma once

// Where things stand in the Park. All is measured from the cage, so that the Park fits any court.

#include <array>
#include <vector>

#include "games/hoops/rules/court.hpp"

namespace recess::hoops {

/// One side of the cage, as seen from the middle of the court.
struct CageSide {
    Vec3 middle{};
    Vec3 inward{};
    float half_length = 0;

    /// `right` metres along it and `back` metres behind it.
    Vec3 spot(float right, float back) const { return middle + right_of(-inward) * right - inward * back; }

    /// The same, `share` of the way to its right-hand end.
    Vec3 spot_at(float share, float back) const { return spot(share * half_length, back); }

    float yaw() const { return yaw_of(inward); }
};

/// A place on the ground and the way that something there faces.
struct Site {
    Vec3 position{};
    float yaw = 0;
};

struct ParkPlan {
    explicit ParkPlan(const Cage& cage);

    /// The ends come first, each by the team that attacks it.
    enum : std::uint8_t { sunny_side = 2, shady_side = 3 };
    std::array<CageSide, 4> sides;

    /// How far to the right of its end's middle each mural wall begins and ends.
    float wall_left = 0;
    float wall_right = 0;

    std::vector<Site> benches;
    std::vector<Site> bleachers;
    Site cart;

    // How far each ring of scenery is behind the fence.
    static constexpr float path_edge_m = 4;
    static constexpr float hedge_m = 5.6F;
    static constexpr float tree_line_m = 29;
    static constexpr float street_m = 38;
};

}  // namespace recess::hoops
