#include "app/gaze/marks.hpp"

#include "gaze/tags.hpp"
#include "ui/ease.hpp"

namespace recess::app {
namespace {

/// The whole window, rails and all.
ui::Rect whole_window(const ui::Canvas& canvas) {
    return ui::Rect::around(canvas.bounds().centre(), canvas.to_units(canvas.draw_list().pixels()));
}

void draw_tag(ui::Canvas& canvas, const gaze::Tag& tag, const ui::Rect& square) {
    canvas.box(square, 0, ui::rgb(0xFFFFFF));
    const float cell = square.width / static_cast<float>(tag.size());
    for (std::size_t row = 0; row < tag.size(); ++row) {
        for (std::size_t column = 0; column < tag.size(); ++column) {
            if (tag[row][column]) continue;
            const Vec2 corner = square.at(0, 0) + Vec2(column, row) * cell;
            canvas.box({corner.x, corner.y, cell, cell}, 0, ui::rgb(0x000000));
        }
    }
}

}  // namespace

Vec2 on_canvas(const ui::Canvas& canvas, Vec2 in_window) {
    return whole_window(canvas).at(in_window.x, in_window.y);
}

void draw_tag_rails(ui::Canvas& canvas) {
    const ui::Rect window = whole_window(canvas);
    const float side = -window.x;
    const auto* tag = gaze::corner_tags().data();
    for (const float left : {window.x, window.right() - side}) {
        canvas.box({left, 0, side, window.height}, 0, ui::theme::ink);
        for (const float top : {0.0F, window.height - side})
            draw_tag(canvas, *tag++, {left, top, side, side});
    }
}

void draw_gaze_point(ui::Canvas& canvas, Vec2 at) {
    constexpr float radius = 15;
    canvas.arc(at, radius, 0, 2 * pi, 6, ui::faded(ui::theme::ink, 0.6F));
    canvas.arc(at, radius, 0, 2 * pi, 3, ui::theme::cyan);
}

void draw_gaze_target(ui::Canvas& canvas, Vec2 at, float progress) {
    constexpr float ring = 38;
    canvas.disc(at, ring + 9, ui::theme::card);
    canvas.arc(at, ring, 0, 2 * pi, 5, ui::theme::slate);
    if (progress > 0) canvas.arc(at, ring, 0, 2 * pi * progress, 5, ui::theme::gold);
    canvas.disc(at, mix(28.0F, 9.0F, ui::ease_out(progress)), ui::theme::orange);
    canvas.disc(at, 3.5F, ui::theme::paper);
}

}  // namespace recess::app
