#pragma once

#include <string_view>

#include "core/math.hpp"
#include "gfx/image/fonts.hpp"
#include "gfx/image/image.hpp"

namespace recess::gfx {

/// Sizes are in the painter's units.
struct Lettering {
    Typeface typeface = Typeface::heading;
    float size = 32;     ///< Of the em; capitals are about 0.7 of it.
    float tracking = 0;  ///< Added between letters.
    float outline = 0;   ///< Swells every letter by this much.
    float bounce = 0;    ///< Letters stand up to this far above and below the line.
};

/// Paints smooth-edged shapes and text over an image, on the processor. It measures from the top left in
/// units of its own, so that one painting can be made at any resolution. Colours are given with straight
/// alpha, and the image holds them multiplied by it.
class Painter {
public:
    explicit Painter(Image& image, float pixels_per_unit = 1) : image_(image), scale_(pixels_per_unit) {}

    /// Fills where `distance(point)` is negative, looking only between the corners `low` and `high`.
    template <class Distance>
    void fill(Vec2 low, Vec2 high, const glm::vec4& color, Distance distance) {
        const glm::ivec2 first = glm::max(glm::ivec2(low * scale_) - 1, 0);
        const glm::ivec2 last = glm::min(glm::ivec2(high * scale_) + 2, image_.size);
        for (int y = first.y; y < last.y; ++y) {
            for (int x = first.x; x < last.x; ++x) {
                const float pixels_outside = distance((Vec2(x, y) + 0.5F) / scale_) * scale_;
                if (pixels_outside < edge_px) blend(x, y, color, ramp(edge_px, -edge_px, pixels_outside));
            }
        }
    }

    template <class Distance>
    void fill(const glm::vec4& color, Distance distance) {
        fill(Vec2(0), Vec2(image_.size) / scale_, color, distance);
    }

    void disc(Vec2 center, float radius, const glm::vec4& color);
    void rounded_box(Vec2 center, Vec2 half, float radius, const glm::vec4& color);
    void line(Vec2 from, Vec2 to, float radius, const glm::vec4& color);

    /// One line of Latin-1 text, with the middle of its capitals at `center`.
    void text(std::string_view text, Vec2 center, const Lettering& lettering, const glm::vec4& color);

private:
    static constexpr float edge_px = 0.6F;  ///< Half the width over which an edge fades.

    void blend(int x, int y, const glm::vec4& color, float coverage);

    Image& image_;
    float scale_;
};

}  // namespace recess::gfx
