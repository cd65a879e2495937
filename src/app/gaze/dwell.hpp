#pragma once

#include <optional>

#include "input/menu_input.hpp"
#include "ui/menu/menu.hpp"

namespace recess::app {

/// Works a menu by eye: a look that rests on a widget clicks it. It adds a way back of its own, since that is
/// a key in most menus.
class Dwell {
public:
    /// Call before the menu runs. `look` is on the canvas, and empty while tracking is lost. `share` is the
    /// part of a dwell that this frame lasts.
    void update(const ui::Menu& menu, const ui::Canvas& canvas, std::optional<Vec2> look, float share,
                input::MenuInput& input);
    void draw(ui::Canvas& canvas) const;

private:
    std::optional<Vec2> look_;
    std::optional<ui::Rect> resting_on_;
    /// Where the last click was. There is no other until the eyes leave, whatever has appeared under them.
    std::optional<ui::Rect> spent_;
    float progress_ = 0;
};

}  // namespace recess::app
