#include "app/client/toast.hpp"

#include <algorithm>

namespace recess::app {

void draw_toast(ui::Canvas& canvas, std::string_view message, float taken, float opacity) {
    constexpr float widest_text = 640;
    constexpr float narrowest_text = 300;
    constexpr float padding = 16;
    constexpr float margin = 2 * padding;
    constexpr float above_foot = 110;

    const ui::Rect window = canvas.bounds();
    const bool fits_beside = window.width - taken >= narrowest_text + 2 * margin;
    const float left = fits_beside ? taken : 0;
    const float width = std::min(widest_text, window.width - left - 2 * margin);
    const ui::TextStyle style{.size = 15, .align = ui::Align::centre, .max_width = width};
    const float height = canvas.paragraph_height(message, style);
    const ui::Rect text{(left + window.width - width) / 2,
                        fits_beside ? window.bottom() - above_foot - height : margin, width, height};

    const ui::Canvas::Layer fade(canvas, {.opacity = opacity});
    canvas.card(text.grown(padding), ui::theme::corner, ui::theme::ink);
    canvas.frame(text.grown(padding), ui::theme::corner, 2, ui::theme::gold);
    canvas.paragraph(message, text.at(0.5F, 0), style);
}

}  // namespace recess::app
