#pragma once

// Maths that gives the same bits everywhere: only + − × ÷ and sqrt, which IEEE 754 rounds exactly. The C
// library's trigonometry differs between vendors, so rules use the functions here instead.

#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <algorithm>
#include <cmath>

namespace recess {

using Vec2 = glm::vec2;
using Vec3 = glm::vec3;
using glm::cross;
using glm::dot;
using glm::length;

inline constexpr float pi = 3.14159265358979F;
inline constexpr Vec3 up{0, 1, 0};

constexpr float radians(float degrees) {
    return degrees * (pi / 180);
}

constexpr float square(float x) {
    return x * x;
}

template <class T>
constexpr T mix(const T& from, const T& to, float t) {
    return from + (to - from) * t;
}

/// Spelled out, because the template would tie with glm's own `mix`.
constexpr Vec3 mix(const Vec3& from, const Vec3& to, float t) {
    return mix<Vec3>(from, to, t);
}

/// 0 at `from` and 1 at `to`, straight between them and level outside. `from` may be the larger.
constexpr float ramp(float from, float to, float x) {
    return std::clamp((x - from) / (to - from), 0.0F, 1.0F);
}

/// `ramp`, eased at both ends.
constexpr float smooth_ramp(float from, float to, float x) {
    const float t = ramp(from, to, x);
    return t * t * (3 - 2 * t);
}

constexpr float approach(float value, float target, float max_step) {
    return value + std::clamp(target - value, -max_step, max_step);
}

/// The part of `v` along the floor.
constexpr Vec3 flat(const Vec3& v) {
    return {v.x, 0, v.z};
}

inline float flat_distance(const Vec3& a, const Vec3& b) {
    return std::sqrt(square(a.x - b.x) + square(a.z - b.z));
}

/// `v` at unit length, or `fallback` when it is too short to have a direction.
inline Vec3 direction_of(const Vec3& v, const Vec3& fallback = {0, 0, 1}) {
    const float size = length(v);
    return size > 1e-6F ? v * (1 / size) : fallback;
}

inline Vec3 limit_length(const Vec3& v, float max_length) {
    const float size_squared = dot(v, v);
    return size_squared > square(max_length) ? v * (max_length / std::sqrt(size_squared)) : v;
}

/// The same angle from −π to π.
inline float wrap_angle(float angle) {
    const float turns = angle * (1 / (2 * pi));
    return angle - 2 * pi * static_cast<float>(static_cast<int>(turns + (turns < 0 ? -0.5F : 0.5F)));
}

/// Within 1e-6 of the sine for angles of a few turns.
inline float sine(float angle) {
    float x = wrap_angle(angle);
    if (std::abs(x) > pi / 2) x = std::copysign(pi, x) - x;
    // Taylor's series to x¹¹ in Horner's form; the next term is under 6e-8 at π/2.
    const float xx = x * x;
    const float high_terms = 1 - xx * (1.0F / 42) * (1 - xx * (1.0F / 72) * (1 - xx * (1.0F / 110)));
    return x * (1 - xx * (1.0F / 6) * (1 - xx * (1.0F / 20) * high_terms));
}

inline float cosine(float angle) {
    return sine(angle + pi / 2);
}

/// Within 2e-6 of `atan2(y, x)`; 0 at the origin.
inline float arctangent(float y, float x) {
    const float larger = std::max(std::abs(x), std::abs(y));
    if (larger == 0) return 0;
    // Fold into the first octant, then about π/4, so that Gregory's series sees at most tan(π/8).
    const float ratio = std::min(std::abs(x), std::abs(y)) / larger;
    const bool folded = ratio > 0.41421356F;
    const float t = folded ? (ratio - 1) / (ratio + 1) : ratio;
    const float tt = t * t;
    float angle =
        t * (1 - tt * (1.0F / 3 - tt * (1.0F / 5 - tt * (1.0F / 7 - tt * (1.0F / 9 - tt * (1.0F / 11))))));
    if (folded) angle += pi / 4;
    if (std::abs(y) > std::abs(x)) angle = pi / 2 - angle;
    if (x < 0) angle = pi - angle;
    return y < 0 ? -angle : angle;
}

// Yaw 0 faces +z and grows turning left (toward +x). Pitch grows looking up.

inline Vec3 heading(float yaw) {
    return {sine(yaw), 0, cosine(yaw)};
}

inline Vec3 look_direction(float yaw, float pitch) {
    return heading(yaw) * cosine(pitch) + up * sine(pitch);
}

/// To the right of someone who faces along the level unit vector `forward`.
constexpr Vec3 right_of(const Vec3& forward) {
    return {-forward.z, 0, forward.x};
}

inline float yaw_of(const Vec3& v) {
    return arctangent(v.x, v.z);
}

inline float pitch_of(const Vec3& v) {
    return arctangent(v.y, length(flat(v)));
}

}  // namespace recess
