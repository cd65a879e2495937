#include "ui/prompts.hpp"

namespace recess::ui {
namespace {

using PromptShape = input::Prompt::Shape;

constexpr float prompt_height = 24;
constexpr float hint_gap = 8;
constexpr float between_hints = 22;
constexpr TextStyle legend_style{
    .font = Font::strong, .size = 12, .colour = theme::ink, .align = Align::centre};
constexpr TextStyle hint_style{.font = Font::strong, .size = 15};

void draw_key(Canvas& canvas, const Rect& rect, std::string_view legend, float radius) {
    constexpr Colour side = rgb(0xA9A498);
    const Rect top{rect.x, rect.y, rect.width, rect.height - 2.5F};
    canvas.box(rect, radius, side);
    canvas.box(top, radius, theme::paper);
    canvas.text(legend, top.centre(), legend_style);
}

void draw_mouse(Canvas& canvas, Vec2 centre, PromptShape shape) {
    constexpr float size = 26;
    canvas.icon(Icon::mouse, centre, size, theme::paper);
    if (shape == PromptShape::mouse_left) canvas.icon(Icon::mouse_left, centre, size, theme::orange);
    if (shape == PromptShape::mouse_right) canvas.icon(Icon::mouse_right, centre, size, theme::orange);
    if (shape == PromptShape::mouse_middle) canvas.icon(Icon::mouse_wheel, centre, size, theme::orange);
}

/// In the colours that most pads give them.
Colour pad_colour(std::string_view legend) {
    if (legend == "A") return theme::good;
    if (legend == "B") return rgb(0xFF6B6F);
    return legend == "X" ? rgb(0x5FA8FF) : theme::gold;
}

void draw_round(Canvas& canvas, Vec2 centre, float radius, std::string_view legend, const Colour& colour) {
    canvas.disc(centre, radius, colour);
    canvas.text(
        legend, centre,
        {.font = Font::heading, .size = radius * 1.35F, .colour = theme::ink, .align = Align::centre});
}

/// From the end of a hint's prompt to the start of the next.
float label_room(Canvas& canvas, const Hint& hint) {
    constexpr float between_keys = 3;
    return hint.label.empty() ? between_keys
                              : hint_gap + canvas.measure(hint.label, hint_style) + between_hints;
}

}  // namespace

float prompt_width(Canvas& canvas, const input::Prompt& prompt) {
    if (prompt.shape == PromptShape::none) return 0;
    if (prompt.shape != PromptShape::key && prompt.shape != PromptShape::pad_shoulder) return prompt_height;
    return std::max(prompt_height, std::round(canvas.measure(prompt.legend, legend_style)) + 14);
}

float draw_prompt(Canvas& canvas, const input::Prompt& prompt, Vec2 left) {
    const Rect rect{left.x, left.y - prompt_height / 2, prompt_width(canvas, prompt), prompt_height};
    const Vec2 centre = canvas.snap(rect.centre());
    switch (prompt.shape) {
        case PromptShape::none: break;
        case PromptShape::key: draw_key(canvas, rect, prompt.legend, 6); break;
        case PromptShape::pad_shoulder: draw_key(canvas, rect, prompt.legend, 10); break;
        case PromptShape::pad_button:
            draw_round(canvas, centre, 12, prompt.legend, pad_colour(prompt.legend));
            break;
        case PromptShape::pad_stick:
            canvas.arc(centre, 12, 0, 2 * pi, 1.5F, theme::muted);
            draw_round(canvas, centre, 9, prompt.legend, theme::paper);
            break;
        case PromptShape::mouse:
        case PromptShape::mouse_left:
        case PromptShape::mouse_middle:
        case PromptShape::mouse_right: draw_mouse(canvas, centre, prompt.shape); break;
    }
    return rect.width;
}

float hints_width(Canvas& canvas, std::span<const Hint> hints) {
    float width = 0;
    for (const Hint& hint : hints) {
        width += prompt_width(canvas, hint.prompt) + label_room(canvas, hint);
    }
    return std::max(width - between_hints, 0.0F);
}

float draw_hints(Canvas& canvas, std::span<const Hint> hints, Vec2 anchor, Align align) {
    const float width = hints_width(canvas, hints);
    Vec2 pen{anchor.x - width * share_before(align), anchor.y};
    for (const Hint& hint : hints) {
        pen.x += draw_prompt(canvas, hint.prompt, pen);
        canvas.text(hint.label, pen + Vec2{hint_gap, 0}, hint_style);
        pen.x += label_room(canvas, hint);
    }
    return width;
}

}  // namespace recess::ui
