#pragma once

// Rotations that give the same bits everywhere. glm's own constructors call the C library's trigonometry.

#include "skeleton/rig.hpp"

namespace recess::skeleton {

inline constexpr Quat no_rotation{1, 0, 0, 0};

/// Anticlockwise as seen from the tip of the unit vector `axis`.
inline Quat about(const Vec3& axis, float angle) {
    return {cosine(angle / 2), axis * sine(angle / 2)};
}

/// How a part is turned from facing +z, in radians. Applied from the last to the first.
struct Tilt {
    float turn = 0;  ///< To the left, like a yaw.
    float bow = 0;   ///< Forward and down.
    float lean = 0;  ///< The top toward the figure's right.
};

constexpr Tilt operator+(const Tilt& a, const Tilt& b) {
    return {a.turn + b.turn, a.bow + b.bow, a.lean + b.lean};
}

constexpr Tilt operator-(const Tilt& a, const Tilt& b) {
    return {a.turn - b.turn, a.bow - b.bow, a.lean - b.lean};
}

constexpr Tilt operator*(const Tilt& a, float scale) {
    return {a.turn * scale, a.bow * scale, a.lean * scale};
}

constexpr Tilt degrees(float turn, float bow, float lean) {
    return {radians(turn), radians(bow), radians(lean)};
}

Quat rotation_of(const Tilt& tilt);

/// The unit vector nearest to `v` that is square to the unit vector `axis`; any such if `v` lies along it.
Vec3 square_to(const Vec3& axis, const Vec3& v);

/// Takes +z to the direction of `forward`, and +y as near to `top` as that allows.
Quat facing(const Vec3& forward, const Vec3& top);

/// The least rotation that takes one unit vector to another.
Quat between(const Vec3& from, const Vec3& to);

/// Part of the way from one rotation to another, the short way round.
Quat blend(const Quat& from, const Quat& to, float t);

/// `inner`, which is given in the frame of `outer`, in the frame that `outer` is given in.
inline Placement operator*(const Placement& outer, const Placement& inner) {
    return {outer.position + outer.rotation * inner.position, outer.rotation * inner.rotation};
}

inline Vec3 operator*(const Placement& frame, const Vec3& point) {
    return frame.position + frame.rotation * point;
}

inline Placement inverse(const Placement& frame) {
    const Quat back = glm::conjugate(frame.rotation);
    return {back * -frame.position, back};
}

}  // namespace recess::skeleton
