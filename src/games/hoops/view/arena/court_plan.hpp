#pragma once

// Where things stand round a court. All is measured from the cage, so that any scenery fits any court.

#include <array>
#include <cstdint>
#include <vector>

#include "games/hoops/rules/court.hpp"

namespace recess::hoops {

/// Whose colours a court wears: the stock teams', or nobody's, for clubs that bring their own.
enum class Livery : std::uint8_t { stock, neutral };

/// The size of wall that a mural is designed for, in metres.
inline constexpr Vec2 mural_size{11.6F, 3.3F};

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

struct CourtPlan {
    explicit CourtPlan(const Cage& cage);

    /// The ends come first, each by the team that attacks it.
    enum : std::uint8_t { sunny_side = 2, shady_side = 3 };
    std::array<CageSide, 4> sides;
    float fence_height = 0;

    /// As seen by those who attack.
    const CageSide& side_to_the_right_of(int team) const {
        return sides[team == 0 ? shady_side : sunny_side];
    }

    /// How far to the right of its end's middle each mural wall begins and ends.
    float wall_left = 0;
    float wall_right = 0;
    float wall_height = 0;
    static constexpr float half_pier_m = 0.3F;

    std::vector<Site> benches;  ///< The first two are against the walls.
    std::vector<Site> bleachers;
    std::vector<Site> standing_room;
};

}  // namespace recess::hoops
