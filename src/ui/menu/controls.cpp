// The widgets that are one row high.

#include "ui/menu/menu.hpp"

namespace recess::ui {
namespace {

constexpr float row_padding = 18;
/// Of a row's width, at its right, for a chooser's or a slider's own part.
constexpr float control_share = 0.5F;

float radius_for(const Rect& rect) {
    return std::min(rect.height / 3, 24.0F);
}

Rect control_part(const Rect& row) {
    const float width = row.width * control_share;
    return {row.right() - width - row_padding / 2, row.y, width, row.height};
}

}  // namespace

void Menu::draw_face(const Widget& widget, const Rect& rect, const Paint& paint) {
    const float radius = radius_for(widget.rect);
    const Colour light{Vec3(0.07F * widget.glow + 0.2F * widget.pressed), 0};
    canvas_->card(rect, radius, {paint.from + light, paint.to + light});
    if (widget.glow < 0.02F) return;
    const float thickness = rect.height > 70 ? 4 : 3;
    canvas_->frame(rect.grown(thickness - 1), radius + thickness - 1, thickness,
                   faded(theme::paper, widget.glow));
}

void Menu::draw_row_face(const Widget& widget, std::string_view label, float label_width) {
    draw_face(widget, widget.rect, theme::slate);
    canvas_->text(label, widget.rect.from_left(row_padding),
                  {.font = Font::strong, .size = 17, .max_width = label_width - row_padding});
}

bool Menu::press(Widget& widget, const Paint& paint) {
    const bool pressed = take_confirm(widget) || widget.clicked;
    if (pressed) {
        widget.pressed = 1;
        cue(Cue::press);
    }
    draw_face(widget, widget.rect.grown(2 * widget.glow - 4 * widget.pressed), paint);
    return pressed;
}

bool Menu::tile(const Rect& rect, std::string_view label, const Paint& paint) {
    return press(next(rect, Entry::Kind::tile, label), paint);
}

bool Menu::key(const Rect& rect, std::string_view character) {
    const bool pressed = tile(rect, character);
    canvas_->text(character, rect.centre(), {.font = Font::strong, .size = 21, .align = Align::centre});
    return pressed;
}

bool Menu::button(const Rect& rect, const Button& button) {
    Widget& widget = next(rect, Entry::Kind::button, button.label);
    const bool pressed =
        press(widget, button.primary ? Paint{rgb(0xFF8A2B), rgb(0xF56A0C)} : Paint{theme::slate});
    const Colour writing = button.primary ? theme::ink : theme::paper;
    const bool two_lines = !button.detail.empty();
    const float size = std::min(rect.height * (two_lines ? 0.38F : 0.48F), button.primary ? 42.0F : 26.0F);
    // A label alone is centred; with an icon or a second line the button reads from the left.
    const bool centred = !button.icon && !two_lines;
    const float padding = std::max(row_padding, rect.height * 0.24F);
    const float badge = button.icon ? std::min(rect.height * 0.33F, 29.0F) : 0;
    const float room = centred ? rect.width - padding : rect.width - 2 * padding - 2 * badge;
    const Vec2 start = centred ? rect.centre() : rect.from_left(padding);

    canvas_->text(button.label, start - Vec2{0, two_lines ? rect.height * 0.13F : 0},
                  {Font::heading, size, writing, centred ? Align::centre : Align::left, 0.5F, room});
    canvas_->text(button.detail, start + Vec2{1, rect.height * 0.22F},
                  {.font = Font::strong,
                   .size = std::clamp(rect.height * 0.15F, 13.0F, 16.0F),
                   .colour = button.primary ? theme::ink : theme::muted,
                   .max_width = room});
    if (button.icon) {
        const bool icon_only = button.label.empty();
        const Vec2 centre =
            canvas_->snap(icon_only ? rect.centre() : rect.from_right(padding * 0.7F + badge));
        if (button.primary) canvas_->disc(centre, badge, theme::ink);
        canvas_->icon(*button.icon, centre, badge * (button.primary ? 0.95F : 1.3F), theme::paper);
    }
    return pressed;
}

bool Menu::chooser(const Rect& rect, std::string_view label, std::span<const std::string_view> choices,
                   int& chosen) {
    Widget& widget = next(rect, Entry::Kind::chooser, label);
    const Rect part = label.empty() ? rect.grown(-row_padding / 2) : control_part(rect);
    const int count = static_cast<int>(choices.size());
    int step = take_sideways(widget) + int{take_confirm(widget)};
    if (widget.clicked) step = pointer().x >= part.x && pointer().x < part.at(1.0F / 3, 0).x ? -1 : 1;
    const bool changed = step != 0 && count > 1;
    if (changed) {
        chosen = (chosen + step + count) % count;
        widget.shown = static_cast<float>(step);
        cue(Cue::change);
    }
    ease(widget, 0);

    draw_row_face(widget, label, part.x - rect.x);
    const Colour arrows = glm::mix(theme::muted, theme::gold, widget.glow);
    canvas_->icon(Icon::left, part.from_left(14), 16, arrows);
    canvas_->icon(Icon::right, part.from_right(14), 16, arrows);
    if (chosen < 0 || chosen >= count) return changed;
    // The new choice slides in from the side that it was asked from.
    const Canvas::Layer slide(*canvas_,
                              {.opacity = 1 - std::abs(widget.shown), .offset = {widget.shown * 20, 0}});
    canvas_->text(choices[chosen], part.centre(),
                  {Font::heading, 22, theme::paper, Align::centre, 0.5F, part.width - 56});
    return changed;
}

bool Menu::tabs(const Rect& rect, std::span<const std::string_view> names, int& chosen) {
    Widget& widget = next(rect, Entry::Kind::tabs);
    if (names.empty()) return false;
    const int count = static_cast<int>(names.size());
    const Rect inside = rect.grown(-4);
    const float width = inside.width / static_cast<float>(count);
    const auto place = [&](float tab) {
        return Rect{inside.x + tab * width, inside.y, width, inside.height};
    };

    const int before = chosen;
    chosen = (chosen + take_sideways(widget) + int{take_confirm(widget)} + input_->page + 3 * count) % count;
    if (widget.clicked) chosen = std::clamp(static_cast<int>((pointer().x - inside.x) / width), 0, count - 1);
    if (chosen != before) cue(Cue::change);
    ease(widget, static_cast<float>(chosen));

    draw_face(widget, rect, theme::ink);
    canvas_->box(place(widget.shown), radius_for(rect) - 4, theme::gold);
    for (int tab = 0; tab < count; ++tab) {
        const float lit = std::max(1 - std::abs(widget.shown - static_cast<float>(tab)), 0.0F);
        canvas_->text(
            names[tab], place(static_cast<float>(tab)).centre(),
            {Font::heading, 19, glm::mix(theme::muted, theme::ink, lit), Align::centre, 0.3F, width - 6});
    }
    return chosen != before;
}

bool Menu::toggle(const Rect& rect, std::string_view label, bool& on) {
    Widget& widget = next(rect, Entry::Kind::toggle, label);
    const int step = take_sideways(widget);
    const bool changed = take_confirm(widget) || widget.clicked || (step != 0 && (step > 0) != on);
    if (changed) {
        on = !on;
        cue(Cue::change);
    }
    ease(widget, on ? 1 : 0);

    const Rect track = Rect::around(canvas_->snap(rect.from_right(row_padding + 26)), {52, 28});
    draw_row_face(widget, label, track.x - rect.x);
    canvas_->box(track, 14, glm::mix(theme::ink, theme::good, widget.shown));
    const Vec2 knob = glm::mix(track.from_left(14), track.from_right(14), widget.shown);
    canvas_->disc(knob, 11, glm::mix(theme::muted, theme::paper, widget.shown));
    canvas_->icon(on ? Icon::tick : Icon::cross, knob, 11, on ? theme::ink : theme::slate);
    return changed;
}

bool Menu::slider(const Rect& rect, std::string_view label, float& value, std::string_view reading) {
    constexpr float notches = 20;
    constexpr float reading_width = 64;
    Widget& widget = next(rect, Entry::Kind::slider, label);
    const Rect part = control_part(rect);
    const Rect track{part.x + 14, rect.centre().y - 4,
                     part.width - 28 - (reading.empty() ? 0 : reading_width + 8), 8};

    const float before = value;
    if (const int step = take_sideways(widget); step != 0) {
        value = std::clamp((std::round(value * notches) + static_cast<float>(step)) / notches, 0.0F, 1.0F);
    }
    // A press on the label only takes the focus.
    const bool missed = widget.clicked && pointer().x < part.x;
    if (missed) dragged_ = -1;
    if (!missed && (widget.clicked || dragged_ == count_ - 1))
        value = ramp(track.x, track.right(), pointer().x);
    if (std::round(value * notches) != std::round(before * notches)) cue(Cue::change);
    ease(widget, value);

    draw_row_face(widget, label, part.x - rect.x);
    const Vec2 knob = track.at(widget.shown, 0.5F);
    canvas_->box(track, 4, theme::ink);
    canvas_->box({track.x, track.y, knob.x - track.x, track.height}, 4, theme::orange);
    canvas_->disc(knob, 10 + 2 * widget.glow, theme::paper);
    canvas_->text(reading, rect.from_right(row_padding),
                  {.font = Font::heading, .size = 19, .align = Align::right, .max_width = reading_width});
    return value != before;
}

}  // namespace recess::ui
