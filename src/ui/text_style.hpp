#pragma once

#include <cstdint>

#include "ui/theme.hpp"

namespace recess::ui {

/// `heading` is League Spartan ExtraBold, for headings and numbers; `body` and `strong` are Inter Medium and
/// SemiBold.
enum class Font : std::uint8_t { heading, body, strong };

enum class Align : std::uint8_t { left, centre, right };

/// How much of a thing's width lies before its anchor.
constexpr float share_before(Align align) {
    return static_cast<float>(align) / 2;
}

struct TextStyle {
    Font font = Font::body;
    float size = 15;  ///< Of the em, in units.
    Colour colour = theme::paper;
    Align align = Align::left;
    float tracking = 0;    ///< Extra units between letters.
    float max_width = 0;   ///< Longer text ends in an ellipsis; 0 for no limit.
    float outline = 0;     ///< How many units of ink surround the letters.
    bool tabular = false;  ///< Every digit is as wide as a zero, so that a running clock holds still.
};

}  // namespace recess::ui
