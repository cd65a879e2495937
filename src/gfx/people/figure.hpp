#pragma once

// One person at one instant: all that animation hands to drawing.

#include <array>

#include "core/math.hpp"
#include "skeleton/rig.hpp"

namespace recess::gfx {

struct HandShape {
    std::array<float, 5> curl{};  ///< Thumb first. 0 is straight, about 0.25 cups a ball, 1 is a fist.
    float spread = 0.5F;          ///< 0 has the fingers together, 1 splayed.
};

struct Face {
    Vec2 gaze{};           ///< −1 to 1, toward the figure's own left and up.
    float lids = 0;        ///< 0 open, 1 shut; down to −0.5 for a stare.
    float brow_raise = 0;  ///< −1 to 1.
    float brow_frown = 0;  ///< −1 worried, 1 fierce.
    float smile = 0.4F;    ///< −1 to 1.
    float mouth_open = 0;  ///< 0 to 1.
};

struct Figure {
    int body = 0;  ///< Which of the renderer's bodies.
    skeleton::Pose pose{};
    std::array<HandShape, 2> hands{};  ///< By skeleton::Side.
    Face face;
    Vec3 hair_sway{};           ///< How far the tips of long hair trail behind, in the world, in metres.
    Vec3 cloth_sway{};          ///< Likewise for hems.
    float glow = 0;             ///< 0 to 1: a pale shimmer.
    bool first_person = false;  ///< The camera is in its head, which is hidden but still casts a shadow.
};

}  // namespace recess::gfx
