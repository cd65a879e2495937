#include <utility>

#include "ui/menu/menu.hpp"
#include "ui/menu/scroll_bar.hpp"

namespace recess::ui {
namespace {

constexpr float row_gap = 6;

/// How a list's rows lie in it.
struct ListLayout {
    Rect rect;
    int rows = 0;
    float pitch = 0;

    float content() const { return static_cast<float>(rows) * pitch - row_gap; }
    float max_scroll() const { return std::max(content() - rect.height, 0.0F); }
    float row_width() const { return rect.width - (max_scroll() > 0 ? ScrollBar::gutter : 0); }
    int row_at(float y, float scroll) const {
        return static_cast<int>(std::floor((y - rect.y + scroll) / pitch));
    }

    Rect row(int index, float scroll) const {
        return {rect.x, rect.y + static_cast<float>(index) * pitch - scroll, row_width(), pitch - row_gap};
    }

    /// The nearest scroll to `scroll` that shows all of a row.
    float reveal(int index, float scroll) const {
        const float top = static_cast<float>(index) * pitch;
        return std::min(std::max(scroll, top + pitch - row_gap - rect.height), top);
    }
};

}  // namespace

bool Menu::list(const Rect& rect, int rows, float item_height, int& selected, const DrawRow& draw_row) {
    Widget& widget = next(rect, Entry::Kind::list);
    if (rows <= 0) return false;
    const ListLayout layout{rect, rows, item_height + row_gap};
    selected = std::clamp(selected, 0, rows - 1);
    const int before = selected;

    // At either end the arrows are left to move the focus on.
    if (widget.focused && selected + arrows_.y >= 0 && selected + arrows_.y < rows) {
        selected += std::exchange(arrows_.y, 0);
    }
    bool pressed = take_confirm(widget);
    const bool on_rows = pointer().x < rect.x + layout.row_width();
    if (const int row = layout.row_at(pointer().y, widget.shown); widget.clicked && on_rows) {
        dragged_ = -1;
        pressed = row == selected;
        if (row < rows) selected = row;
    }
    const ScrollBar bar{rect, layout.max_scroll()};
    if (dragged_ == count_ - 1) widget.scroll = bar.scroll_at(pointer().y);
    if (rect.contains(pointer())) widget.scroll -= input_->wheel * layout.pitch;
    if (std::exchange(widget.row, selected) != selected)
        widget.scroll = layout.reveal(selected, widget.scroll);
    widget.scroll = std::clamp(widget.scroll, 0.0F, layout.max_scroll());
    ease(widget, widget.scroll);
    widget.shown = std::min(widget.shown, layout.max_scroll());
    if (selected != before) cue(Cue::focus);
    if (pressed) cue(Cue::press);

    bar.draw(*canvas_, widget.shown);
    const Canvas::Clip clip(*canvas_, rect);
    const float scroll = canvas_->snap({0, widget.shown}).y;
    const int last = std::min(layout.row_at(rect.bottom(), scroll), rows - 1);
    for (int row = std::max(layout.row_at(rect.y, scroll), 0); row <= last; ++row) {
        constexpr float radius = 14;
        const Rect place = layout.row(row, scroll);
        const bool hovered = rect.contains(pointer()) && place.contains(pointer());
        canvas_->box(place, radius, faded(theme::slate, row == selected ? 1 : (hovered ? 0.75F : 0.5F)));
        if (row == selected)
            canvas_->frame(place, radius, 3, faded(theme::paper, mix(0.2F, 1.0F, widget.glow)));
        draw_row(row, place);
    }
    return pressed;
}

}  // namespace recess::ui
