#include <utility>

#include "ui/menu/menu.hpp"
#include "ui/utf8.hpp"

namespace recess::ui {
namespace {

/// Inserts the whole characters of `typed` that fit, leaving out control characters. Returns the new caret.
std::size_t insert_typed(std::string& text, std::size_t caret, std::string_view typed,
                         std::size_t max_bytes) {
    for (std::size_t at = 0; at < typed.size(); at = character_after(typed, at)) {
        const std::string_view character = typed.substr(at, character_after(typed, at) - at);
        if (static_cast<unsigned char>(character[0]) < ' ' || character[0] == '\x7F') continue;
        if (text.size() + character.size() > max_bytes) break;
        text.insert(caret, character);
        caret += character.size();
    }
    return caret;
}

/// Returns the new caret.
std::size_t erase_about(std::string& text, std::size_t caret, const input::MenuInput& input) {
    const std::size_t end = input.erase_ahead && caret < text.size() ? character_after(text, caret) : caret;
    for (int press = 0; press < input.erase; ++press) caret = character_before(text, caret);
    text.erase(caret, end - caret);
    return caret;
}

/// Typing or erasing takes the place of selected text. Returns whether it is selected afterwards.
bool edit_selection(std::string& text, bool selected, const input::MenuInput& input) {
    if (!selected && !input.select_all) return false;
    if (!input.text.empty() || input.erase > 0 || input.erase_ahead) text.clear();
    return !text.empty() && !input.left && !input.right && !input.home && !input.end;
}

}  // namespace

bool Menu::text_field(const Rect& rect, std::string_view prompt, std::string& text, std::size_t max_bytes) {
    Widget& widget = next(rect, Entry::Kind::text_field, prompt);
    constexpr TextStyle style{.font = Font::strong, .size = 17};
    const Rect inside{rect.x + 16, rect.y, rect.width - 32, rect.height};
    const auto width_to = [&](std::size_t at) {
        return canvas_->measure(std::string_view(text).substr(0, at), style);
    };

    const std::string before = text;
    widget.selected = widget.focused && !widget.clicked && edit_selection(text, widget.selected, *input_);
    const std::size_t old_caret = text.size() - std::min(widget.tail, text.size());
    std::size_t caret = old_caret;
    // A click can move the focus between two fields within a frame, and its typing is for the first alone.
    if (widget.focused && !std::exchange(typing_, true)) {
        // At either end the arrows are left to move the focus on.
        if (arrows_.x < 0 && caret > 0 && take_sideways(widget) != 0) caret = character_before(text, caret);
        if (arrows_.x > 0 && caret < text.size() && take_sideways(widget) != 0)
            caret = character_after(text, caret);
        if (input_->home) caret = 0;
        if (input_->end) caret = text.size();
        caret = insert_typed(text, erase_about(text, caret, *input_), input_->text, max_bytes);
    }
    if (widget.clicked) {
        const float x = pointer().x - inside.x + widget.scroll;
        caret = 0;
        while (caret < text.size() && width_to(caret) + width_to(character_after(text, caret)) < 2 * x) {
            caret = character_after(text, caret);
        }
    }
    if (caret != old_caret) blink_s_ = 0;
    widget.text = text;
    widget.tail = text.size() - caret;
    const float caret_x = width_to(caret);
    widget.scroll = std::clamp(std::min(widget.scroll, width_to(text.size()) - inside.width),
                               caret_x - inside.width, caret_x);
    widget.scroll = std::max(widget.scroll, 0.0F);

    draw_face(widget, rect, theme::ink);
    const Canvas::Clip clip(*canvas_, inside.grown(3));
    const Vec2 start = inside.from_left(-widget.scroll);
    if (widget.selected) {
        canvas_->box({start.x - 2, start.y - 12, width_to(text.size()) + 4, 24}, 4, faded(theme::cyan, 0.4F));
    }
    canvas_->text(text, start, style);
    if (text.empty())
        canvas_->text(prompt, start + Vec2{3, 0}, {.size = style.size, .colour = faded(theme::muted, 0.7F)});
    if (widget.focused && blink_s_ < 0.6F)
        canvas_->box(Rect::around(start + Vec2{caret_x, 0}, {2, 22}), 0, theme::gold);
    return text != before;
}

}  // namespace recess::ui
