#include <algorithm>
#include <string>
#include <vector>

#include "ui/canvas.hpp"
#include "ui/draw/typesetter.hpp"

namespace recess::ui {
namespace {

float width_of(const ShapedLine& line, const TextStyle& style) {
    if (line.glyphs.empty()) return 0;
    return line.width * style.size + static_cast<float>(line.glyphs.size() - 1) * style.tracking;
}

}  // namespace

std::string Canvas::fit(std::string_view line, const TextStyle& style) {
    const auto shape = [&](std::string_view part) -> const ShapedLine& {
        return typesetter_->shape(part, style.font, style.tabular);
    };
    if (style.max_width <= 0 || width_of(shape(line), style) <= style.max_width) return std::string(line);

    constexpr std::string_view ellipsis = "…";
    const auto cut_at = [&](int byte) {
        const std::string_view kept = line.substr(0, static_cast<std::size_t>(byte));
        return std::string(kept.substr(0, kept.find_last_not_of(' ') + 1)).append(ellipsis);
    };
    // Glyphs are not in the order of their bytes where a script runs leftward.
    std::vector<int> cuts;
    for (const Glyph& glyph : shape(line).glyphs) cuts.push_back(glyph.byte);
    std::ranges::sort(cuts);
    const auto too_long = std::ranges::partition_point(
        cuts, [&](int byte) { return width_of(shape(cut_at(byte)), style) <= style.max_width; });
    return too_long == cuts.begin() ? "" : cut_at(too_long[-1]);
}

const ShapedLine& Canvas::shaped(std::string_view line, const TextStyle& style) {
    const ShapedLine& whole = typesetter_->shape(line, style.font, style.tabular);
    if (style.max_width <= 0 || width_of(whole, style) <= style.max_width) return whole;
    return typesetter_->shape(fit(line, style), style.font, style.tabular);
}

float Canvas::measure(std::string_view line, const TextStyle& style) {
    return width_of(shaped(line, style), style);
}

void Canvas::letters(std::string_view line, Vec2 anchor, const TextStyle& style, float swell) {
    const ShapedLine& laid_out = shaped(line, style);
    const Vec2 start{anchor.x - width_of(laid_out, style) * share_before(style.align),
                     anchor.y + typesetter_->cap_height(style.font) * style.size / 2};
    const Vec2 pen = glm::round(start * pixels_per_unit_);

    constexpr float steps_per_pixel = 4;  // Of the sizes that glyphs are kept at.
    const float em = style.size * pixels_per_unit_;
    const int em_steps = whole_pixels(style.size * steps_per_pixel);
    // Large letters gain nothing from being placed within a pixel, and would fill the atlas.
    const float grid = em > 40 ? 1 : Typesetter::phases;
    float tracked = 0;
    for (const Glyph& glyph : laid_out.glyphs) {
        const float x = std::round((glyph.position.x * em + tracked) * grid) / grid;
        const int phase = static_cast<int>((x - std::floor(x)) * Typesetter::phases);
        // Letters that a heading borrows from Inter are thickened to its weight.
        const float thickening = style.font == Font::heading && glyph.face == static_cast<int>(Font::strong)
                                     ? 0.018F * style.size
                                     : 0;
        const int swell_steps = whole_pixels((swell + thickening) * steps_per_pixel);
        const int which = (glyph.face * Typesetter::phases + phase) << 16 | glyph.index;
        const Patch patch = atlas_.patch(mask_key(MaskKind::glyph, which, em_steps, swell_steps), [&] {
            return typesetter_->rasterise(glyph, static_cast<float>(em_steps) / steps_per_pixel, phase,
                                          static_cast<float>(swell_steps) / steps_per_pixel);
        });
        tracked += style.tracking * pixels_per_unit_;
        if (patch.size.x == 0) continue;
        const Vec2 low = pen + Vec2{std::floor(x), std::round(glyph.position.y * em)} + Vec2(patch.origin);
        list_.image(low, low + Vec2(patch.size), patch.corner, patch.corner + patch.size, style.colour);
    }
}

float Canvas::text(std::string_view line, Vec2 anchor, const TextStyle& style) {
    if (style.outline > 0) {
        TextStyle behind = style;
        behind.colour = faded(theme::ink, style.colour.w);
        letters(line, anchor, behind, style.outline);
    }
    letters(line, anchor, style, 0);
    return measure(line, style);
}

void Canvas::title(std::string_view line, Vec2 centre, float size, const Colour& edge, const Colour& face) {
    TextStyle style{.font = Font::heading, .size = size, .colour = edge, .align = Align::centre};
    style.tracking = size * 0.025F;
    style.outline = 1.4F + size * 0.025F;
    const Vec2 drop = Vec2{0.035F, 0.065F} * size;
    letters(line, centre + drop, style, style.outline);
    style.colour = face;
    text(line, centre, style);
}

}  // namespace recess::ui
