#include "ui/draw/typesetter.hpp"

#include <ft2build.h>
#include <hb.h>
#include FT_FREETYPE_H
#include FT_GLYPH_H
#include FT_STROKER_H

#include <algorithm>

#include "core/error.hpp"
#include "gfx/image/fonts.hpp"

namespace recess::ui {

template <auto Release>
struct Releaser {
    void operator()(auto* object) const { Release(object); }
};
template <class T, auto Release>
using Owned = std::unique_ptr<T, Releaser<Release>>;

struct Face {
    Owned<FT_FaceRec, FT_Done_Face> outlines;
    Owned<hb_font_t, hb_font_destroy> shaper;
    float ems_per_unit = 0;
    float cap_height = 0;
};

namespace {

/// FreeType counts in 64ths of a pixel.
FT_Pos to_26_6(float pixels) {
    return std::lround(pixels * 64);
}

Face open_face(FT_Library library, const std::filesystem::path& file) {
    FT_Face outlines = nullptr;
    if (FT_New_Face(library, file.string().c_str(), 0, &outlines) != 0) {
        throw Error("{}: not a font that can be read; reinstall it", file.string());
    }
    const Owned<hb_blob_t, hb_blob_destroy> blob{hb_blob_create_from_file(file.string().c_str())};
    const Owned<hb_face_t, hb_face_destroy> tables{hb_face_create(blob.get(), 0)};
    Face face;
    face.outlines.reset(outlines);
    face.shaper.reset(hb_font_create(tables.get()));
    face.ems_per_unit = 1.0F / static_cast<float>(outlines->units_per_EM);
    // Measured on a letter, since the height that a font declares can be stale.
    FT_Load_Char(outlines, 'H', FT_LOAD_NO_SCALE);
    face.cap_height = static_cast<float>(outlines->glyph->metrics.horiBearingY) * face.ems_per_unit;
    return face;
}

/// League Spartan has no tabular figures, so each digit is centred in a zero's width.
void widen_to_zero(hb_font_t* shaper, hb_glyph_position_t& digit) {
    hb_codepoint_t zero = 0;
    hb_font_get_nominal_glyph(shaper, '0', &zero);
    const hb_position_t width = hb_font_get_glyph_h_advance(shaper, zero);
    digit.x_offset += (width - digit.x_advance) / 2;
    digit.x_advance = width;
}

Mask mask_of(const FT_BitmapGlyphRec& glyph) {
    const FT_Bitmap& bitmap = glyph.bitmap;
    if (bitmap.width == 0 || bitmap.rows == 0) return {};
    // A clear border keeps the edges smooth when a Layer scales the glyph.
    Mask mask{.size = glm::ivec2(bitmap.width, bitmap.rows) + 2, .origin = {glyph.left - 1, -glyph.top - 1}};
    mask.coverage.resize(static_cast<std::size_t>(mask.size.x) * mask.size.y);
    for (int row = 0; row < static_cast<int>(bitmap.rows); ++row) {
        std::copy_n(bitmap.buffer + row * bitmap.pitch, bitmap.width,
                    &mask.coverage[(row + 1) * mask.size.x + 1]);
    }
    return mask;
}

}  // namespace

struct Typesetter::Faces {
    static constexpr int fallback = static_cast<int>(Font::strong);

    Owned<FT_LibraryRec_, FT_Done_FreeType> library;
    Owned<FT_StrokerRec_, FT_Stroker_Done> stroker;
    Owned<hb_buffer_t, hb_buffer_destroy> buffer{hb_buffer_create()};
    std::array<Face, 3> all;  ///< By Font.

    /// Adds `text`, which starts at `first_byte` of the line, to the end of `line`.
    void append(ShapedLine& line, std::string_view text, int first_byte, int face, bool tabular) const {
        hb_buffer_clear_contents(buffer.get());
        hb_buffer_add_utf8(buffer.get(), text.data(), static_cast<int>(text.size()), 0, -1);
        hb_buffer_set_direction(buffer.get(), HB_DIRECTION_LTR);
        hb_buffer_guess_segment_properties(buffer.get());
        hb_font_t* shaper = all[face].shaper.get();
        const hb_feature_t kerning{HB_TAG('k', 'e', 'r', 'n'), tabular ? 0U : 1U, 0, HB_FEATURE_GLOBAL_END};
        hb_shape(shaper, buffer.get(), &kerning, 1);

        unsigned count = 0;
        const hb_glyph_info_t* glyphs = hb_buffer_get_glyph_infos(buffer.get(), &count);
        hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer.get(), &count);
        const float scale = all[face].ems_per_unit;
        for (unsigned i = 0; i < count; ++i) {
            const char character = text[glyphs[i].cluster];
            if (tabular && character >= '0' && character <= '9') widen_to_zero(shaper, places[i]);
            const Vec2 offset = Vec2(places[i].x_offset, -places[i].y_offset) * scale;
            line.glyphs.push_back({face, static_cast<int>(glyphs[i].codepoint), offset + Vec2{line.width, 0},
                                   first_byte + static_cast<int>(glyphs[i].cluster)});
            line.width += static_cast<float>(places[i].x_advance) * scale;
        }
    }

    /// A word at a time, so that one word is never in two faces.
    ShapedLine shape_with_fallback(std::string_view text, int face, bool tabular) const {
        ShapedLine line;
        for (std::size_t start = 0; start < text.size();) {
            const std::size_t end = std::min(text.find(' ', start + 1), text.size());
            const std::string_view word = text.substr(start, end - start);
            ShapedLine trial;
            append(trial, word, 0, face, tabular);
            append(line, word, static_cast<int>(start), complete(trial) ? face : fallback, tabular);
            start = end;
        }
        return line;
    }

    static bool complete(const ShapedLine& line) {
        return std::ranges::none_of(line.glyphs, [](const Glyph& glyph) { return glyph.index == 0; });
    }
};

Typesetter::Typesetter() : faces_(std::make_unique<Faces>()) {
    FT_Library library = nullptr;
    if (FT_Init_FreeType(&library) != 0) throw Error("FreeType did not start, so no text can be drawn");
    faces_->library.reset(library);
    FT_Stroker stroker = nullptr;
    FT_Stroker_New(library, &stroker);
    faces_->stroker.reset(stroker);
    faces_->all = {open_face(library, gfx::font_file(gfx::Typeface::heading)),
                   open_face(library, gfx::font_file(gfx::Typeface::text)),
                   open_face(library, gfx::font_file(gfx::Typeface::strong))};
}

Typesetter::~Typesetter() = default;

const ShapedLine& Typesetter::shape(std::string_view text, Font font, bool tabular) {
    text = text.substr(0, max_bytes);
    const int face = static_cast<int>(font);
    auto& lines = lines_[face][tabular ? 1 : 0];
    if (const auto found = lines.find(text); found != lines.end()) return found->second;

    ShapedLine line;
    if (!text.empty()) faces_->append(line, text, 0, face, tabular);
    if (font == Font::heading && !Faces::complete(line))
        line = faces_->shape_with_fallback(text, face, tabular);
    return lines.emplace(text, std::move(line)).first->second;
}

void Typesetter::trim() {
    constexpr std::size_t max_lines = 1000;
    for (auto& font : lines_) {
        for (auto& lines : font) {
            if (lines.size() > max_lines) lines.clear();
        }
    }
}

float Typesetter::cap_height(Font font) const {
    return faces_->all[static_cast<int>(font)].cap_height;
}

Mask Typesetter::rasterise(const Glyph& glyph, float em_pixels, int phase, float swell_pixels) {
    FT_Face face = faces_->all[glyph.face].outlines.get();
    FT_Glyph image = nullptr;
    // Light hinting moves points only up and down: stems are crisp and the shaper's widths still hold.
    if (FT_Set_Char_Size(face, 0, to_26_6(em_pixels), 0, 0) != 0 ||
        FT_Load_Glyph(face, static_cast<FT_UInt>(glyph.index), FT_LOAD_TARGET_LIGHT | FT_LOAD_NO_BITMAP) !=
            0 ||
        FT_Get_Glyph(face->glyph, &image) != 0) {
        return {};
    }
    if (swell_pixels > 0) {
        FT_Stroker_Set(faces_->stroker.get(), to_26_6(swell_pixels), FT_STROKER_LINECAP_ROUND,
                       FT_STROKER_LINEJOIN_ROUND, 0);
        FT_Glyph_StrokeBorder(&image, faces_->stroker.get(), /*inside=*/0, /*destroy=*/1);
    }
    FT_Vector shift{to_26_6(static_cast<float>(phase) / phases), 0};
    const bool drawn = FT_Glyph_To_Bitmap(&image, FT_RENDER_MODE_NORMAL, &shift, /*destroy=*/1) == 0;
    const Owned<FT_GlyphRec, FT_Done_Glyph> owner{image};
    return drawn ? mask_of(*reinterpret_cast<FT_BitmapGlyph>(image)) : Mask{};
}

}  // namespace recess::ui
