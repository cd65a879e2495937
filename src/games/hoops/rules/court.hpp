#pragma once

#include <cstdint>

#include <schema/list.hpp>
#include <schema/text.hpp>

#include "core/math.hpp"

namespace recess::hoops {

enum class Scenery : std::uint8_t { park, rooftop, moon };

/// The time of day. Each scenery has a `usual` one.
enum class Daylight : std::uint8_t { usual, morning, noon, afternoon, sunset, night };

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

/// A model that is only seen: neither ball nor players meet it.
struct PlacedProp {
    schema::Text<40> file;  ///< One of `stock_props`, or an OBJ file in a props folder.
    Vec3 position{};
    float turn = 0;  ///< Degrees anticlockwise, as seen from above.
    float scale = 1;
};

/// A basket. The first stands at the +z end and the second at the other.
struct PlacedHoop {
    float travel = 0;    ///< How far it slides to either side.
    float period_s = 9;  ///< Of one trip there and back.
    float shift = 0;     ///< Along x, from the middle of its end.
};

/// Where one player of a team lines up, as (x, z), if the team attacks toward +z.
struct Spawn {
    Vec2 toss{};
    Vec2 attack{};
    Vec2 defence{};
};

/// It is drawn afresh for each play, and holds steady through it.
struct Wind {
    float toward = 0;  ///< Degrees anticlockwise from +z, as seen from above.
    float veer = 0;    ///< Degrees to either side of that.
    float min_speed = 0;
    float max_speed = 0;
};

struct Trampoline {
    Vec2 position{};  ///< (x, z).
    float radius = 1;
    float speed = 9;  ///< Upward, of whoever steps on it.
};

/// When a machine acts, counted from the start of each play.
struct Beat {
    float first_s = 3;
    float every_s = 8;
};

struct Trapdoor {
    Vec2 position{};
    float size = 2;  ///< Of a side.
    Beat opens;
    float open_s = 2;
};

/// It lobs a shell at whoever has the ball.
struct Cannon {
    Vec2 position{};
    Beat fires;
    float flight_s = 1.5F;
    float blast_radius = 1.5F;
};

inline constexpr std::size_t max_cannons = 4;

/// A file in data/hoops/courts.
struct Court {
    schema::Text<32> name;
    Scenery scenery = Scenery::park;
    Daylight light = Daylight::usual;
    float gravity = 0;      ///< m/s², on the ball.
    float air_density = 0;  ///< kg/m³.
    Lines lines;
    Cage cage;
    BasketShape basket;
    schema::List<PlacedProp, 32> props;
    schema::List<PlacedHoop, 2> hoops{PlacedHoop{}, PlacedHoop{}};
    schema::List<Spawn, 3> spawns;  ///< Players past the last take the usual marks.
    schema::List<Wind, 2> winds;    ///< They add up.
    schema::List<Trampoline, 8> trampolines;
    schema::List<Trapdoor, 8> trapdoors;
    schema::List<Cannon, max_cannons> cannons;
};

constexpr Vec3 on_floor(Vec2 spot) {
    return {spot.x, 0, spot.y};
}

inline bool has_one_hoop(const Court& court) {
    return court.hoops.size() == 1;
}

/// The index in `court.hoops` of the basket that `team` attacks.
inline int end_of(const Court& court, int team) {
    return team == 0 || has_one_hoop(court) ? 0 : 1;
}

/// Where one basket's parts stand.
struct Hoop {
    Vec3 ring;        ///< The centre of the tube's circle.
    Vec3 out;         ///< Level unit vector from the board toward the centre of the court.
    Vec3 board;       ///< The centre of its box.
    Vec3 board_half;  ///< Half its extent along x, y and z.
    Vec3 pole_top;    ///< The pole rises to here from the floor, and an arm runs level from here to `board`.
};

/// The basket that `team` attacks, `slide` along x from where it rests. Team 0 attacks toward +z.
inline Hoop hoop_of(const Court& court, int team, float slide = 0) {
    const BasketShape& shape = court.basket;
    const int end = end_of(court, team);
    const Vec3 out{0, 0, end == 0 ? -1 : 1};
    const Vec3 spot{court.hoops[end].shift + slide, 0,
                    out.z * (shape.ring_from_end - court.lines.length / 2)};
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

/// Whether feet at `spot` are behind the three-point line of `hoop`, which stays put if the hoop is shifted
/// or slides.
inline bool is_three(const Court& court, const Hoop& hoop, const Vec3& spot) {
    if (std::abs(spot.x) > court.lines.three_point_corner) return true;
    return dot(spot - hoop.ring, hoop.out) > 0 &&
           flat_distance(spot, {0, 0, hoop.ring.z}) > court.lines.three_point_radius;
}

}  // namespace recess::hoops
