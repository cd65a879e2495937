#pragma once

#include <cstdint>

#include <schema/list.hpp>
#include <schema/text.hpp>

#include "core/math.hpp"

namespace recess::hoops {

enum class Scenery : std::uint8_t { park, rooftop };

/// The painted lines, in metres. The origin is the centre spot; the length runs along z.
struct Lines {
    float length = 0;
    float width = 0;
    float three_point_radius = 0;  ///< About the ring's centre.
    float three_point_corner = 0;  ///< Where the arc turns straight, from the long axis.
    float key_length = 0;
    float key_width = 0;
    float circle_radius = 0;
};

/// The fence, centred on the court. There is no out of bounds inside it.
struct Cage {
    float length = 0;
    float width = 0;
    float height = 0;
};

/// Both baskets' dimensions, in metres.
struct BasketShape {
    float ring_height = 0;  ///< Of the top of the tube.
    float ring_radius = 0;  ///< Inside.
    float tube_radius = 0;
    float ring_from_end = 0;  ///< From the end line to the ring's centre.
    float board_gap = 0;      ///< From the inside of the ring to the board's face.
    float board_width = 0;
    float board_height = 0;
    float board_bottom = 0;  ///< Height of its lower edge.
    float board_thickness = 0;
    float pole_setback = 0;  ///< From the ring's centre to the pole's axis.
    float pole_radius = 0;
};

/// An OBJ model that is only seen: neither ball nor players meet it.
struct PlacedProp {
    schema::Text<40> file;  ///< In a props folder.
    Vec3 position{};
    float turn = 0;  ///< Degrees anticlockwise, as seen from above.
    float scale = 1;
};

/// A file in data/hoops/courts.
struct Court {
    schema::Text<32> name;
    Scenery scenery = Scenery::park;
    float gravity = 0;      ///< m/s², on the ball.
    float air_density = 0;  ///< kg/m³.
    Lines lines;
    Cage cage;
    BasketShape basket;
    schema::List<PlacedProp, 16> props;
};

/// Where one basket's parts stand.
struct Hoop {
    Vec3 ring;        ///< The centre of the tube's circle.
    Vec3 out;         ///< Level unit vector from the board toward the centre of the court.
    Vec3 board;       ///< The centre of its box.
    Vec3 board_half;  ///< Half its extent along x, y and z.
    Vec3 pole_top;    ///< The pole rises to here from the floor, and an arm runs level from here to `board`.
};

/// The basket that `team` attacks. Team 0 attacks toward +z.
inline Hoop hoop_of(const Court& court, int team) {
    const BasketShape& shape = court.basket;
    const Vec3 out{0, 0, team == 0 ? -1 : 1};
    const Vec3 spot = out * (shape.ring_from_end - court.lines.length / 2);
    const Vec3 half = Vec3{shape.board_width, shape.board_height, shape.board_thickness} * 0.5F;
    const Vec3 board_level = spot + up * (shape.board_bottom + half.y);
    return {.ring = spot + up * (shape.ring_height - shape.tube_radius),
            .out = out,
            .board = board_level - out * (shape.ring_radius + shape.board_gap + half.z),
            .board_half = half,
            .pole_top = board_level - out * shape.pole_setback};
}

/// The team that attacks the basket nearer to `spot`.
inline int end_at(const Vec3& spot) {
    return spot.z > 0 ? 0 : 1;
}

/// Whether feet at `spot` are behind the three-point line of `hoop`.
inline bool is_three(const Court& court, const Hoop& hoop, const Vec3& spot) {
    if (std::abs(spot.x) > court.lines.three_point_corner) return true;
    return dot(spot - hoop.ring, hoop.out) > 0 &&
           flat_distance(spot, hoop.ring) > court.lines.three_point_radius;
}

}  // namespace recess::hoops
