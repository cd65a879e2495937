#include "view/hud/control_lists.hpp"

#include <algorithm>
#include <array>

#include "ui/prompts.hpp"

namespace recess::view {
namespace {

constexpr ui::TextStyle control_name{.font = ui::Font::strong, .size = 15};
constexpr ui::TextStyle control_aside{.size = 13, .colour = ui::theme::muted};

float gap_of(const ControlLine& line) {
    return line.together ? 16 : 3;
}

float keys_width(ui::Canvas& canvas, const ControlLine& line) {
    float width = -gap_of(line);
    for (const input::Prompt& key : line.keys) width += ui::prompt_width(canvas, key) + gap_of(line);
    return width;
}

void draw_keys(ui::Canvas& canvas, const ControlLine& line, Vec2 pen) {
    for (const input::Prompt& key : line.keys) {
        pen.x += ui::draw_prompt(canvas, key, pen);
        if (line.together && &key != &line.keys.back()) canvas.text("+", pen + Vec2{4, 0}, control_aside);
        pen.x += gap_of(line);
    }
}

/// Returns where its words start.
Vec2 draw_tip_box(ui::Canvas& canvas, const ui::Rect& tip, float indent) {
    canvas.box(tip, 13, ui::faded(ui::theme::slate, 0.7F));
    canvas.icon(ui::Icon::star, tip.from_left(indent), 19, ui::theme::gold);
    return tip.from_left(indent + 19);
}

}  // namespace

void draw_controls_card(ui::Canvas& canvas, Vec2 top_left, std::span<const ControlLine> lines,
                        std::string_view advice) {
    constexpr float padding = 18;
    const ui::Rect card{top_left.x, top_left.y, controls_card_size.x, controls_card_size.y};
    canvas.card(card, 20);
    canvas.text("CONTROLS", top_left + Vec2{padding, 27},
                {.font = ui::Font::heading, .size = 21, .colour = ui::theme::gold, .tracking = 1});

    ui::Rect row{card.x + padding, card.y + 44, card.width - 2 * padding, 28};
    for (const ControlLine& line : lines) {
        const float written = canvas.text(line.name, row.from_left(0), control_name);
        canvas.text(line.how, row.from_left(written + 7) + Vec2{0, 0.5F}, control_aside);
        draw_keys(canvas, line, row.from_right(keys_width(canvas, line)));
        row.y += row.height;
    }

    const Vec2 tip = draw_tip_box(canvas, {card.x + 10, card.bottom() - 70, card.width - 20, 60}, 24);
    canvas.paragraph_around(advice, tip, {.size = 13.5F, .max_width = 228});
}

void draw_controls_strip(ui::Canvas& canvas, std::span<const ControlLine> lines, std::string_view advice) {
    const float height = advice.empty() ? 76 : 116;
    constexpr float gap = 30;
    const auto column_width = [&](const ControlLine& line) {
        return std::max({keys_width(canvas, line), canvas.measure(line.name, control_name) - 10, 48.0F});
    };
    float width = gap;
    for (const ControlLine& line : lines) width += column_width(line) + gap;
    const ui::Rect strip = ui::Rect::around(
        canvas.bounds().at(0.5F, 1) - Vec2{0, ui::theme::margin + height / 2}, {width, height});
    canvas.card(strip, 20);

    ui::TextStyle name = control_name;
    name.align = ui::Align::centre;
    float left = strip.x + gap;
    for (const ControlLine& line : lines) {
        const float middle = left + column_width(line) / 2;
        draw_keys(canvas, line, {middle - keys_width(canvas, line) / 2, strip.y + 27});
        canvas.text(line.name, {middle, strip.y + 56}, name);
        left += column_width(line) + gap;
    }

    if (advice.empty()) return;
    constexpr ui::TextStyle style{.size = 14};
    const ui::Rect tip{strip.x + 8, strip.bottom() - 40, strip.width - 16, 32};
    canvas.text(advice, draw_tip_box(canvas, tip, (tip.width - canvas.measure(advice, style)) / 2 - 10),
                style);
}

void draw_rematch(ui::Canvas& canvas, const ui::Rect& row, const input::Prompt& rematch,
                  const input::Prompt& pause, std::string_view label) {
    constexpr ui::TextStyle style{
        .font = ui::Font::heading, .size = 27, .colour = ui::theme::ink, .tracking = 1};
    const float key = ui::prompt_width(canvas, rematch);
    const ui::Rect pill = ui::Rect::around(row.centre(), {key + canvas.measure(label, style) + 74, 50});
    canvas.card(pill, 18, ui::theme::gold);
    canvas.box(ui::Rect::around(pill.from_left(18 + key / 2), {key + 12, 36}), 11, ui::theme::ink);
    ui::draw_prompt(canvas, rematch, pill.from_left(18));
    canvas.text(label, pill.from_left(key + 44), style);
    canvas.mark(rematch_mark, pill);

    const std::array menu{ui::Hint{pause, "Menu"}};
    const Vec2 size{ui::hints_width(canvas, menu) + 24, pill.height};
    const ui::Rect button = ui::Rect::around(row.from_right(size.x / 2), size);
    canvas.box(button, 18, ui::faded(ui::theme::paper, 0.1F));
    ui::draw_hints(canvas, menu, button.centre(), ui::Align::centre);
    canvas.mark(menu_mark, button);
}

}  // namespace recess::view
