#include "app/front/tile_art.hpp"

#include <array>

namespace recess::app {
namespace {

namespace theme = ui::theme;

constexpr float art_radius = 15;

void draw_speech_bubble(ui::Canvas& canvas, Vec2 centre, float tail_side, const ui::Colour& colour) {
    const Vec2 root = centre + Vec2{tail_side * 10, 10};
    canvas.polygon(std::array{root - Vec2{6, 0}, root + Vec2{6, 0}, root + Vec2{tail_side * 8, 13}}, colour);
    canvas.box(ui::Rect::around(centre, {46, 29}), 12, colour);
    for (const float x : {-11.0F, 0.0F, 11.0F}) canvas.disc(centre + Vec2{x, 0}, 3.2F, theme::ink);
}

}  // namespace

void draw_online_art(ui::Canvas& canvas, const ui::Rect& box, float lively) {
    canvas.box(box, art_radius, {ui::rgb(0x2FB6C8), ui::rgb(0x8FE6D0)});
    draw_speech_bubble(canvas, box.centre() + Vec2{-18, -13 - 3 * lively}, -1, theme::paper);
    draw_speech_bubble(canvas, box.centre() + Vec2{18, 7 + 3 * lively}, 1, theme::gold);
}

void draw_replays_art(ui::Canvas& canvas, const ui::Rect& box, float lively) {
    constexpr int stripes = 6;
    canvas.box(box, art_radius, {ui::rgb(0x6A4CC0), ui::rgb(0xFF9E6D)});
    const ui::Rect slate = ui::Rect::around(box.centre() + Vec2{0, 11}, {60, 36});
    canvas.box(slate, 6, theme::ink);
    canvas.icon(ui::Icon::play, slate.centre(), 20, theme::gold);

    const Vec2 along = ui::clock_hand(pi / 2 - mix(0.3F, 0.06F, lively)) * (slate.width / stripes);
    const Vec2 thick = Vec2{along.y, -along.x} * 1.15F;
    Vec2 at = slate.at(0, 0) - Vec2{0, 1};
    for (int stripe = 0; stripe < stripes; ++stripe, at += along) {
        canvas.polygon(std::array{at, at + along, at + along + thick, at + thick},
                       stripe % 2 == 0 ? theme::ink : theme::paper);
    }
}

void draw_locker_art(ui::Canvas& canvas, const ui::Rect& box, float lively) {
    canvas.box(box, art_radius, {ui::rgb(0xFFB040), ui::rgb(0xFFE29A)});
    const Vec2 chest = box.centre() + Vec2{0, 3 - 3 * lively};
    for (const float side : {-1.0F, 1.0F}) {
        const auto at = [&](float x, float y) { return chest + Vec2{side * x, y}; };
        canvas.polygon(std::array{at(17, -28), at(39, -15), at(31, 0), at(17, -7)}, theme::navy);
    }
    canvas.box(ui::Rect::around(chest, {44, 58}), 6, theme::blue);
    canvas.arc(chest - Vec2{0, 29}, 9, pi / 2, 3 * pi / 2, 4, theme::paper);
    canvas.text("23", chest + Vec2{0, 5},
                {.font = ui::Font::heading, .size = 27, .align = ui::Align::centre});
}

}  // namespace recess::app
