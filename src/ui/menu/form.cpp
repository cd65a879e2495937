#include "ui/menu/form.hpp"

#include <utility>

#include "ui/ease.hpp"
#include "ui/menu/scroll_bar.hpp"

namespace recess::ui {
namespace {

/// Outside the view, for the ring round the focused widget.
constexpr float ring_room = 6;

}  // namespace

Form::Form(Menu& menu, const Rect& view) : menu_(menu), first_widget_(menu.count_), rest_(view) {
    constexpr float lag_s = 0.06F;
    Menu::Scroller& scroller = menu.scroller_;
    scroller.view = view;
    scroller.open = true;
    scroller.shown =
        std::min(follow(scroller.shown, scroller.target, lag_s, menu.delta_s_), scroller.overflow);
    rest_.y -= menu.canvas_->snap({0, scroller.shown}).y;
    if (scroller.overflow > 0) rest_.width -= ScrollBar::gutter;
    clip_.emplace(*menu.canvas_, view.grown(ring_room));
}

Form::~Form() {
    Menu::Scroller& scroller = menu_.scroller_;
    clip_.reset();
    scroller.open = false;
    scroller.overflow = std::max(-rest_.height - gap, 0.0F);
    follow_focus();
    follow_pointer();
    scroller.target = std::clamp(scroller.target, 0.0F, scroller.overflow);
    ScrollBar{scroller.view, scroller.overflow}.draw(*menu_.canvas_,
                                                     std::min(scroller.shown, scroller.overflow));
}

Rect Form::row(float height) {
    return cut_top(rest_, height);
}

void Form::heading(std::string_view text) {
    menu_.canvas_->text(text, row(24).at(0, 0.65F) + Vec2{4, 0},
                        {.font = Font::heading, .size = 19, .colour = theme::gold, .tracking = 0.5F});
}

void Form::note(std::string_view text, const Colour& colour) {
    const TextStyle style{.size = 14, .colour = colour, .max_width = rest_.width - 8};
    row(menu_.canvas_->paragraph(text, {rest_.x + 4, rest_.y}, style));
}

void Form::follow_focus() {
    Menu::Scroller& scroller = menu_.scroller_;
    const int focus = menu_.focus_;
    const bool moved = std::exchange(scroller.revealed, focus) != focus;
    if (!moved || menu_.input_->pointer_moved || focus < first_widget_ || focus >= menu_.count_) return;
    // Some of the next row shows too, and at the ends all that is not a widget.
    const Rect wanted = menu_.unscrolled(menu_.widgets_[focus]).grown(row_height * 0.8F);
    scroller.target = std::min(std::max(scroller.target, wanted.bottom() - scroller.view.bottom()),
                               wanted.y - scroller.view.y);
    if (focus == first_widget_)
        scroller.target = std::max(wanted.bottom() - scroller.view.bottom(), 0.0F);
    else if (focus == menu_.count_ - 1)
        scroller.target = wanted.y - scroller.view.y;
}

void Form::follow_pointer() {
    Menu::Scroller& scroller = menu_.scroller_;
    const input::MenuInput& input = *menu_.input_;
    const Vec2 pointer = menu_.pointer();
    const bool over = scroller.view.contains(pointer);
    if (over) scroller.target -= input.wheel * (row_height + gap);
    if (input.click) scroller.dragged = over && pointer.x >= rest_.right();
    if (scroller.dragged) scroller.target = ScrollBar{scroller.view, scroller.overflow}.scroll_at(pointer.y);
    if (!input.pointer_held) scroller.dragged = false;
}

}  // namespace recess::ui
