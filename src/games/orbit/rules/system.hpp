#pragma once

// The sun, planets, moons and asteroids. They move by formula, so the state holds nothing of them.

#include <cstdint>

#include <schema/list.hpp>
#include <schema/text.hpp>

#include "core/math.hpp"

namespace recess::orbit {

inline constexpr int max_bodies = 12;
inline constexpr int max_asteroids = 48;
inline constexpr int no_parent = -1;

enum class Surface : std::uint8_t { sun, lava, home, gas, ice, moon };

/// A circle about a parent.
struct Circuit {
    float radius = 0;
    float period_s = 60;
    float phase = 0;  ///< The share of a turn that it has made when the system's clock reads 0.
    float inclination_deg = 0;
    float node_deg = 0;  ///< The yaw of the line about which it is inclined.
};

struct Body {
    schema::Text<16> name;
    Surface surface = Surface::moon;
    float radius = 10;
    float gravity = 0;       ///< At its surface, in m/s².
    int parent = no_parent;  ///< An earlier body. With none, it goes round the system's middle.
    Circuit orbit;
    float tilt_deg = 0;
    float day_s = 60;
    float atmosphere = 0;  ///< How high it reaches. It and the ring are only seen: ships pass through.
    float ring_inner = 0;
    float ring_outer = 0;
};

/// Too small to pull on anything.
struct Asteroid {
    float radius = 5;
    Circuit orbit;
    float height = 0;  ///< Of its circle's middle, above the system's.
};

struct System {
    float boundary = 600;  ///< Its radius in the planets' plane. Past it, ships are turned back.
    float epoch_s = 0;     ///< What its clock reads as the match starts.
    schema::List<Body, max_bodies> bodies;
    schema::List<Asteroid, max_asteroids> asteroids;
};

/// The boundary is this many times wider than it is tall, which keeps a fight among the planets.
inline constexpr float flattening = 4;

struct Overstep {
    float metres = 0;  ///< Past the boundary, nearly; negative inside.
    Vec3 inward{0};
};

Overstep overstep_of(const System& system, const Vec3& position);

// `time_s` is match time.
Vec3 body_position(const System& system, int body, double time_s);
Vec3 asteroid_position(const System& system, int asteroid, double time_s);

/// The unit vector about which a body spins, anticlockwise as seen from its tip.
Vec3 spin_axis(const Body& body);
float spin_angle(const System& system, const Body& body, double time_s);

}  // namespace recess::orbit
