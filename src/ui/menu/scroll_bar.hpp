#pragma once

#include "ui/canvas.hpp"

namespace recess::ui {

/// Down the right edge of `view`, whose content is higher than it by `overflow`.
struct ScrollBar {
    static constexpr float width = 6;
    static constexpr float gutter = 14;  ///< What content leaves free for it.

    Rect view;
    float overflow = 0;

    float thumb_height() const {
        return std::max(view.height * view.height / (view.height + overflow), 32.0F);
    }

    /// The scroll that puts the middle of the thumb at `y`.
    float scroll_at(float y) const {
        const float margin = thumb_height() / 2;
        return overflow > 0 ? overflow * ramp(view.y + margin, view.bottom() - margin, y) : 0;
    }

    void draw(Canvas& canvas, float scroll) const {
        if (overflow <= 0) return;
        const Rect track{view.right() - width, view.y, width, view.height};
        const float top = track.y + (track.height - thumb_height()) * scroll / overflow;
        canvas.box(track, width / 2, faded(theme::paper, 0.1F));
        canvas.box({track.x, top, width, thumb_height()}, width / 2, theme::muted);
    }
};

}  // namespace recess::ui
