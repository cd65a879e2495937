#include "app/front/logo.hpp"

#include <array>
#include <cmath>
#include <string_view>

namespace recess::app {
namespace {

void draw_sunburst(ui::Canvas& canvas, Vec2 centre) {
    constexpr int rays = 14;
    constexpr float step = pi / rays;
    const float reach = canvas.bounds().width;
    for (int ray = 0; ray < rays; ++ray) {
        const float angle = 2 * step * static_cast<float>(ray);
        canvas.polygon(std::array{centre, centre + ui::clock_hand(angle) * reach,
                                  centre + ui::clock_hand(angle + step) * reach},
                       ui::faded(ui::theme::blue, 0.07F));
    }
}

void draw_splash_bunting(ui::Canvas& canvas) {
    constexpr std::array colours{ui::theme::orange, ui::theme::paper, ui::theme::cyan, ui::theme::gold,
                                 ui::rgb(0xFF8FB8)};
    constexpr float pitch = 64;
    const float width = canvas.bounds().width;
    const auto string_at = [&](float x) { return Vec2{x, 96 - 76 * square(2 * x / width - 1)}; };
    for (int flag = 0; pitch * static_cast<float>(flag) < width; ++flag) {
        const float x = pitch * static_cast<float>(flag);
        const Vec2 left = string_at(x + 6);
        const Vec2 right = string_at(x + pitch - 6);
        const Vec2 tip = (left + right) / 2.0F + Vec2{left.y - right.y, right.x - left.x};
        canvas.polygon(std::array{left, right, tip}, colours[flag % colours.size()]);
        canvas.line(string_at(x), string_at(x + pitch), 3, ui::theme::muted);
    }
}

}  // namespace

void draw_logo(ui::Canvas& canvas, Vec2 centre, float time_s) {
    constexpr std::string_view word = "RECESS";
    constexpr float size = 104;
    constexpr float stagger = 3;
    constexpr float ripple_every_s = 6;
    constexpr float hop_s = 0.36F;
    const ui::TextStyle style{.font = ui::Font::heading, .size = size};
    float x = centre.x - canvas.measure(word, style) / 2;
    float hop_at_s = ripple_every_s / 2;
    for (std::size_t i = 0; i < word.size(); ++i) {
        const std::string_view letter = word.substr(i, 1);
        const float width = canvas.measure(letter, style);
        const float hop = 12 * sine(pi * ramp(hop_at_s, hop_at_s + hop_s, std::fmod(time_s, ripple_every_s)));
        canvas.title(letter, {x + width / 2, centre.y + (i % 2 == 0 ? -stagger : stagger) - hop}, size,
                     ui::theme::orange);
        x += width;
        hop_at_s += hop_s / 5;
    }
}

void draw_splash(ui::Canvas& canvas, float lifted, Vec2 logo_home) {
    const ui::Rect window = canvas.bounds();
    const Vec2 middle = window.at(0.5F, 0.48F);
    {
        const ui::Canvas::Layer fade(canvas, {.opacity = 1 - lifted});
        canvas.box(window.grown(2), 0, {ui::theme::navy, ui::theme::ink});
        draw_sunburst(canvas, middle);
        draw_splash_bunting(canvas);
        canvas.text(
            "Painting the lines…", middle + Vec2{0, 92},
            {.font = ui::Font::strong, .size = 18, .colour = ui::theme::muted, .align = ui::Align::centre});
    }
    draw_logo(canvas, glm::mix(middle, logo_home, smooth_ramp(0, 1, lifted)));
}

}  // namespace recess::app
