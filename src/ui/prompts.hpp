#pragma once

#include <span>
#include <string_view>

#include "input/prompt.hpp"
#include "ui/canvas.hpp"

namespace recess::ui {

/// Draws a key cap, a mouse or a pad button, about 24 units high, rightward from `left`. Returns its width.
float draw_prompt(Canvas& canvas, const input::Prompt& prompt, Vec2 left);
float prompt_width(Canvas& canvas, const input::Prompt& prompt);

/// What to press, and what that does.
struct Hint {
    input::Prompt prompt;
    std::string_view label;  ///< Empty for one of several prompts that share the next label.
};

/// Draws hints in a row, as along the foot of a menu. Returns its width.
float draw_hints(Canvas& canvas, std::span<const Hint> hints, Vec2 anchor, Align align = Align::left);
float hints_width(Canvas& canvas, std::span<const Hint> hints);

}  // namespace recess::ui
