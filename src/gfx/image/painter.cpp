#include "gfx/image/painter.hpp"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_GLYPH_H
#include FT_OUTLINE_H
#include FT_STROKER_H

#include <memory>

#include "core/error.hpp"

namespace recess::gfx {
namespace {

/// FreeType counts in 64ths of a pixel.
FT_Pos to_64ths(float pixels) {
    return std::lround(pixels * 64);
}

float from_64ths(FT_Pos count) {
    return static_cast<float>(count) / 64;
}

template <class Handle, auto release>
using FreeTypeOwner =
    std::unique_ptr<std::remove_pointer_t<Handle>, std::integral_constant<decltype(release), release>>;

/// One typeface at one size.
class Type {
public:
    Type(Typeface typeface, float em_px) {
        const std::filesystem::path file = font_file(typeface);
        FT_Library library = nullptr;
        if (FT_Init_FreeType(&library) != 0) throw Error("cannot start FreeType");
        library_.reset(library);
        if (FT_New_Face(library, file.c_str(), 0, &face_) != 0) throw Error("{}: not a font", file.string());
        FT_Set_Char_Size(face_, 0, to_64ths(em_px), 0, 0);
    }

    float advance(char letter) { return from_64ths(load(letter).advance.x); }
    float capital_height() { return from_64ths(load('H').metrics.height); }
    float capital_top() { return from_64ths(load('H').metrics.horiBearingY); }

    /// Calls `cover(x, y, coverage)` for each pixel of the letter whose origin is at `pen`.
    template <class Cover>
    void draw(char letter, Vec2 pen, float outline_px, Cover cover) {
        const Vec2 whole = glm::floor(pen);
        FT_GlyphSlotRec& slot = load(letter);
        FT_Outline_Translate(&slot.outline, to_64ths(pen.x - whole.x), -to_64ths(pen.y - whole.y));
        FT_Glyph glyph = nullptr;
        if (FT_Get_Glyph(&slot, &glyph) != 0) return;
        if (outline_px > 0) swell(glyph, outline_px);
        const bool drawn = FT_Glyph_To_Bitmap(&glyph, FT_RENDER_MODE_NORMAL, nullptr, 1) == 0;
        const FreeTypeOwner<FT_Glyph, FT_Done_Glyph> owner(glyph);
        if (!drawn) return;
        const auto& picture = *reinterpret_cast<FT_BitmapGlyph>(glyph);
        const glm::ivec2 corner = glm::ivec2(whole) + glm::ivec2(picture.left, -picture.top);
        for (int y = 0; y < static_cast<int>(picture.bitmap.rows); ++y) {
            const unsigned char* row = picture.bitmap.buffer + y * picture.bitmap.pitch;
            for (int x = 0; x < static_cast<int>(picture.bitmap.width); ++x) {
                if (row[x] != 0) cover(corner.x + x, corner.y + y, static_cast<float>(row[x]) / 255);
            }
        }
    }

private:
    FT_GlyphSlotRec& load(char letter) {
        FT_Load_Char(face_, static_cast<unsigned char>(letter), FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP);
        return *face_->glyph;
    }

    void swell(FT_Glyph& glyph, float pixels) {
        FT_Stroker stroker = nullptr;
        if (FT_Stroker_New(library_.get(), &stroker) != 0) return;
        const FreeTypeOwner<FT_Stroker, FT_Stroker_Done> owner(stroker);
        FT_Stroker_Set(stroker, to_64ths(pixels), FT_STROKER_LINECAP_ROUND, FT_STROKER_LINEJOIN_ROUND, 0);
        FT_Glyph_StrokeBorder(&glyph, stroker, 0, 1);
    }

    FreeTypeOwner<FT_Library, FT_Done_FreeType> library_;
    FT_Face face_ = nullptr;  ///< Freed with the library.
};

}  // namespace

void Painter::blend(int x, int y, const glm::vec4& color, float coverage) {
    Pixel& pixel = image_.at(x, y);
    pixel = to_pixel(glm::mix(to_color(pixel), glm::vec4(Vec3(color), 1), color.a * coverage));
}

void Painter::disc(Vec2 center, float radius, const glm::vec4& color) {
    rounded_box(center, Vec2(radius), radius, color);
}

void Painter::rounded_box(Vec2 center, Vec2 half, float radius, const glm::vec4& color) {
    fill(center - half, center + half, color, [&](Vec2 point) {
        const Vec2 beyond = glm::abs(point - center) - half + radius;
        return length(glm::max(beyond, 0.0F)) + std::min(std::max(beyond.x, beyond.y), 0.0F) - radius;
    });
}

void Painter::line(Vec2 from, Vec2 to, float radius, const glm::vec4& color) {
    const Vec2 span = to - from;
    const float span_squared = std::max(dot(span, span), 1e-12F);
    fill(glm::min(from, to) - radius, glm::max(from, to) + radius, color, [&](Vec2 point) {
        return length(point - from - span * ramp(0, span_squared, dot(point - from, span))) - radius;
    });
}

void Painter::text(std::string_view text, Vec2 center, const Lettering& lettering, const glm::vec4& color) {
    Type type(lettering.typeface, lettering.size * scale_);
    const float tracking = lettering.tracking * scale_;
    float width = -tracking;
    for (const char letter : text) width += type.advance(letter) + tracking;

    const float baseline = type.capital_top() - type.capital_height() / 2;
    Vec2 pen = center * scale_ + Vec2(-width / 2, baseline);
    float bounce_phase = 0;
    for (const char letter : text) {
        const Vec2 bounce{0, lettering.bounce * scale_ * sine(bounce_phase)};
        type.draw(letter, pen + bounce, lettering.outline * scale_, [&](int x, int y, float coverage) {
            if (x >= 0 && y >= 0 && x < image_.size.x && y < image_.size.y) blend(x, y, color, coverage);
        });
        pen.x += type.advance(letter) + tracking;
        bounce_phase += radians(120);
    }
}

}  // namespace recess::gfx
