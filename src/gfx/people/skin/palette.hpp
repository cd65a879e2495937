#pragma once

#include <glm/mat3x4.hpp>

#include <array>

#include "gfx/people/figure.hpp"
#include "gfx/people/skin/weights.hpp"

namespace recess::gfx::people {

/// For each joint, the three rows of the matrix that takes a point of the model to the world.
struct Palette {
    std::array<glm::vec4, 3 * joint::count> rows{};

    Vec3 move(joint::Id joint, const Vec3& point) const;
    Vec3 move(const Influences& influences, const Vec3& point) const;
};

/// `rig` is the body's modelling rig. A limb whose bones are placed farther apart than there is stretched
/// evenly.
Palette make_palette(const skeleton::Rig& rig, const Figure& figure);

/// Presses the neck flat, so that a body with no head is closed at the collar.
void retract_neck(const skeleton::Rig& rig, Palette& palette);

}  // namespace recess::gfx::people
