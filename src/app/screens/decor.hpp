#pragma once

// Pieces that several screens draw.

#include <array>
#include <string_view>

#include "input/control.hpp"
#include "ui/canvas.hpp"

namespace recess::app {

/// A message near the foot of the window, in as many lines as it needs.
void draw_toast(ui::Canvas& canvas, std::string_view message, float opacity);

/// A menu on a panel down the left of the window, which slides in as `age_s` grows from 0. It hands out the
/// places of the widgets from the top down.
class SideMenu {
public:
    SideMenu(ui::Canvas& canvas, float age_s);

    void heading(std::string_view text);
    ui::Rect row(float height = row_height);
    /// One row, in halves.
    std::array<ui::Rect, 2> pair();
    void gap() { y_ += row_gap; }
    /// Says how to select, and what going back does, if anything.
    void hints(input::Device device, std::string_view back);

    /// The part of the window that the panel leaves.
    ui::Rect beside() const;

private:
    static constexpr float row_height = 50;
    static constexpr float row_gap = 11;

    ui::Canvas& canvas_;
    ui::Canvas::Layer slide_;
    float y_ = 0;
};

}  // namespace recess::app
