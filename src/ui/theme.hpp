#pragma once

#include <glm/vec4.hpp>

#include <cstdint>

namespace recess::ui {

/// sRGB and opacity, each from 0 to 1.
using Colour = glm::vec4;

constexpr Colour rgb(std::uint32_t hex) {
    const auto channel = [hex](int shift) { return static_cast<float>(hex >> shift & 0xFFU) / 255; };
    return {channel(16), channel(8), channel(0), 1};
}

constexpr Colour faded(const Colour& colour, float opacity) {
    return {colour.x, colour.y, colour.z, colour.w * opacity};
}

namespace theme {

inline constexpr Colour ink = rgb(0x14182B);
inline constexpr Colour paper = rgb(0xFFF8EC);
inline constexpr Colour card = faded(ink, 0.86F);  ///< Behind anything written over the game.
inline constexpr Colour navy = rgb(0x1F3488);      ///< The light end of a panel's gradient to ink.
inline constexpr Colour slate = rgb(0x35427E);     ///< Controls at rest.
inline constexpr Colour muted = rgb(0xB8BED4);     ///< Secondary text.
inline constexpr Colour blue = rgb(0x2D7FF9);
inline constexpr Colour orange = rgb(0xFF7A1A);
inline constexpr Colour gold = rgb(0xFFC933);
inline constexpr Colour cyan = rgb(0x3DE0FF);
inline constexpr Colour good = rgb(0x2ECC71);
inline constexpr Colour bad = rgb(0xE5484D);

inline constexpr float margin = 20;  ///< Between the HUD and the window's edge.
inline constexpr float corner = 18;  ///< A card's radius.

}  // namespace theme
}  // namespace recess::ui
