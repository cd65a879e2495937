// Text in several lines.

#include <span>
#include <utility>
#include <vector>

#include "ui/canvas.hpp"

namespace recess::ui {
namespace {

constexpr float leading_ems = 1.45F;

/// Breaks at spaces and at line feeds. A word that is too long gets a line to itself.
std::vector<std::string_view> wrap(Canvas& canvas, std::string_view text, TextStyle style) {
    const float width = std::exchange(style.max_width, 0);
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        std::size_t end = std::min(text.find('\n'), text.size());
        while (width > 0 && canvas.measure(text.substr(0, end), style) > width) {
            const std::size_t space = text.rfind(' ', end - 1);
            if (space == std::string_view::npos || space == 0) break;
            end = space;
        }
        lines.push_back(text.substr(0, end));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return lines;
}

float height_of(std::span<const std::string_view> lines, const TextStyle& style) {
    return static_cast<float>(lines.size()) * style.size * leading_ems;
}

/// Returns their height.
float draw_lines(Canvas& canvas, std::span<const std::string_view> lines, Vec2 top, const TextStyle& style) {
    const float pitch = style.size * leading_ems;
    float height = 0;
    for (const std::string_view line : lines) {
        canvas.text(line, top + Vec2{0, height + pitch / 2}, style);
        height += pitch;
    }
    return height;
}

}  // namespace

float Canvas::paragraph(std::string_view words, Vec2 anchor, const TextStyle& style) {
    return draw_lines(*this, wrap(*this, words, style), anchor, style);
}

void Canvas::paragraph_around(std::string_view words, Vec2 anchor, const TextStyle& style) {
    const std::vector<std::string_view> lines = wrap(*this, words, style);
    draw_lines(*this, lines, anchor - Vec2{0, height_of(lines, style) / 2}, style);
}

float Canvas::paragraph_height(std::string_view words, const TextStyle& style) {
    return height_of(wrap(*this, words, style), style);
}

}  // namespace recess::ui
