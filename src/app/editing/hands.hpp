#pragma once

// What the player's hands do in the 3D part of any editor.

#include <array>
#include <vector>

#include "app/editing/boom.hpp"
#include "input/binding.hpp"
#include "ui/prompts.hpp"

namespace recess::app {

inline constexpr float help_card_height = 76;

/// From −1 to 1. A tap that was over within the frame counts too.
float lean(const input::Devices& devices, const input::Binding& less, const input::Binding& more);
/// Whether Ctrl is down, so that letters are shortcuts.
bool chording(const input::Devices& devices);

/// Along the ground as the boom sees it, by the keys or the left stick.
Vec3 pushed_way(const Boom& boom, const input::Devices& devices);

/// Turns and zooms by the keys or the right stick.
void steer_boom(Boom& boom, const input::Devices& devices, float delta_s);
/// Turns it for a pointer that was dragged by `units`.
void drag_boom(Boom& boom, Vec2 units);
/// Zooms by the wheel, if the pointer is `over` the scene, and slides by the right button. `before` is where
/// the pointer was. Returns whether it did either.
bool slide_boom(Boom& boom, const gfx::Camera& camera, const input::Devices& devices, Vec2 before, bool over);

using HelpRows = std::array<std::vector<ui::Hint>, 2>;

/// What to press, along the foot of `room`.
void draw_help_card(ui::Canvas& canvas, const ui::Rect& room, const HelpRows& rows);

}  // namespace recess::app
