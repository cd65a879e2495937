#pragma once

#include <array>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/math.hpp"
#include "ui/draw/atlas.hpp"
#include "ui/text_style.hpp"

namespace recess::ui {

struct Glyph {
    int face = 0;
    int index = 0;
    Vec2 position{};  ///< In ems from the start of the baseline, with y down.
    int byte = 0;     ///< Where its character starts in the text.
};

struct ShapedLine {
    std::vector<Glyph> glyphs;
    float width = 0;  ///< In ems.
};

/// Turns text into kerned glyphs with HarfBuzz, and glyphs into masks with FreeType. League Spartan has only
/// Latin, so headings take Greek and Cyrillic from Inter. What Inter lacks comes from the system's fonts, and
/// words in a script that runs from right to left are set that way, within a line that runs from the left.
class Typesetter {
public:
    /// Glyphs are rasterised at this many offsets within a pixel, so that small text is evenly spaced.
    static constexpr int phases = 4;
    /// Of a line; the rest is dropped.
    static constexpr std::size_t max_bytes = 1024;

    Typesetter();
    ~Typesetter();

    /// The result lasts until the next `trim`.
    const ShapedLine& shape(std::string_view text, Font font, bool tabular);
    /// Between frames: forgets the shaped lines if there are many.
    void trim();

    /// In ems.
    float cap_height(Font font) const;
    Mask rasterise(const Glyph& glyph, float em_pixels, int phase, float swell_pixels);

private:
    struct Faces;
    std::unique_ptr<Faces> faces_;
    /// By font, and then by whether digits are tabular.
    std::array<std::array<std::map<std::string, ShapedLine, std::less<>>, 2>, 3> lines_;
};

}  // namespace recess::ui
