#pragma once

// Colours are written as they look on screen. Light is reckoned on their squares, which is close enough to
// sRGB's curve and far cheaper.

#include <glm/vec4.hpp>

#include <cstdint>

#include "core/math.hpp"

namespace recess::gfx {

/// 0xRRGGBB as it looks on screen, each channel from 0 to 1.
constexpr Vec3 rgb(std::uint32_t hex) {
    return {static_cast<float>(hex >> 16 & 0xFF) / 255, static_cast<float>(hex >> 8 & 0xFF) / 255,
            static_cast<float>(hex & 0xFF) / 255};
}

constexpr glm::vec4 rgba(std::uint32_t hex, float alpha = 1) {
    const Vec3 color = rgb(hex);
    return {color.x, color.y, color.z, alpha};
}

/// 0xRRGGBB as a paint that light can be multiplied into.
constexpr Vec3 linear(std::uint32_t hex) {
    const Vec3 color = rgb(hex);
    return {square(color.x), square(color.y), square(color.z)};
}

}  // namespace recess::gfx
