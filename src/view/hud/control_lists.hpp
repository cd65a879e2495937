#pragma once

// Lists of what to press.

#include <span>
#include <string_view>
#include <vector>

#include "input/prompt.hpp"
#include "ui/canvas.hpp"

namespace recess::view {

struct ControlLine {
    std::string_view name;
    std::string_view how;
    std::vector<input::Prompt> keys;
    bool together = false;  ///< The keys are held at once.
};

inline constexpr Vec2 controls_card_size{316, 372};

/// Up to nine lines, over a sentence of advice.
void draw_controls_card(ui::Canvas& canvas, Vec2 top_left, std::span<const ControlLine> lines,
                        std::string_view advice);

/// The same along the bottom of the screen, where it hides only floor. `advice` may be empty.
void draw_controls_strip(ui::Canvas& canvas, std::span<const ControlLine> lines, std::string_view advice);

/// What `draw_rematch` marks its two buttons as, on the canvas.
inline constexpr std::string_view rematch_mark = "rematch";
inline constexpr std::string_view menu_mark = "menu";

/// The last row of a panel of results.
void draw_rematch(ui::Canvas& canvas, const ui::Rect& row, const input::Prompt& rematch,
                  const input::Prompt& pause, std::string_view label = "REMATCH");

}  // namespace recess::view
