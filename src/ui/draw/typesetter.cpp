#include "ui/draw/typesetter.hpp"

#include <ft2build.h>
#include <hb.h>
#include FT_FREETYPE_H
#include FT_GLYPH_H
#include FT_STROKER_H

#include <algorithm>
#include <optional>
#include <span>

#include "core/error.hpp"
#include "gfx/image/fonts.hpp"
#include "ui/draw/owned.hpp"
#include "ui/draw/system_fonts.hpp"

namespace recess::ui {

struct Face {
    Owned<FT_FaceRec, FT_Done_Face> outlines;
    Owned<hb_font_t, hb_font_destroy> shaper;
    float ems_per_unit = 0;
    float cap_height = 0;

    bool has(char32_t character) const { return FT_Get_Char_Index(outlines.get(), character) != 0; }
};

/// A stretch of a line that is set in one face and one direction.
struct Run {
    std::size_t start = 0;
    std::size_t end = 0;
    int face = 0;
    bool leftward = false;
};

namespace {

/// FreeType counts in 64ths of a pixel.
FT_Pos to_26_6(float pixels) {
    return std::lround(pixels * 64);
}

/// Nothing if it cannot be read.
std::optional<Face> open_face(FT_Library library, const std::filesystem::path& file, int index) {
    FT_Face outlines = nullptr;
    if (FT_New_Face(library, file.string().c_str(), index, &outlines) != 0) return std::nullopt;
    const Owned<hb_blob_t, hb_blob_destroy> blob{hb_blob_create_from_file(file.string().c_str())};
    const Owned<hb_face_t, hb_face_destroy> tables{hb_face_create(blob.get(), static_cast<unsigned>(index))};
    Face face;
    face.outlines.reset(outlines);
    face.shaper.reset(hb_font_create(tables.get()));
    face.ems_per_unit = 1.0F / static_cast<float>(outlines->units_per_EM);
    // Measured on a letter, since the height that a font declares can be stale.
    FT_Load_Char(outlines, 'H', FT_LOAD_NO_SCALE);
    face.cap_height = static_cast<float>(outlines->glyph->metrics.horiBearingY) * face.ems_per_unit;
    return face;
}

Face open_own_face(FT_Library library, gfx::Typeface typeface) {
    const std::filesystem::path file = gfx::font_file(typeface);
    std::optional<Face> face = open_face(library, file, 0);
    if (!face) throw Error("{}: not a font that can be read; reinstall it", file.string());
    return std::move(*face);
}

bool runs_leftward(char32_t character) {
    const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), character);
    return hb_script_get_horizontal_direction(script) == HB_DIRECTION_RTL;
}

/// Marks and joiners belong to the character before them.
bool clings(char32_t character) {
    return hb_unicode_script(hb_unicode_funcs_get_default(), character) == HB_SCRIPT_INHERITED;
}

/// Joins it to the last run if it can, taking in a space between two that run leftward.
void add_run(std::vector<Run>& runs, const Run& run, std::string_view text) {
    if (run.leftward && runs.size() > 1 && runs[runs.size() - 2].leftward &&
        runs[runs.size() - 2].face == run.face &&
        text.substr(runs.back().start, runs.back().end - runs.back().start) == " ") {
        runs.pop_back();
    }
    if (!runs.empty() && runs.back().face == run.face && runs.back().leftward == run.leftward) {
        runs.back().end = run.end;
    } else {
        runs.push_back(run);
    }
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
    std::vector<Face> all;              ///< By Font, and then those borrowed from the system.
    std::optional<SystemFonts> system;  ///< Slow to list, so only when a character needs it.
    std::map<SystemFont, int> borrowed;

    /// Adds a run of `whole` to the end of `line`.
    void append(ShapedLine& line, std::string_view whole, const Run& run, bool tabular) const {
        const std::string_view text = whole.substr(run.start, run.end - run.start);
        const int face = run.face;
        hb_buffer_clear_contents(buffer.get());
        hb_buffer_add_utf8(buffer.get(), text.data(), static_cast<int>(text.size()), 0, -1);
        hb_buffer_set_direction(buffer.get(), run.leftward ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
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
                                   static_cast<int>(run.start + glyphs[i].cluster)});
            line.width += static_cast<float>(places[i].x_advance) * scale;
        }
    }

    /// Each has its character in `codepoint` and its first byte in `cluster`. Bad UTF-8 becomes U+FFFD.
    std::vector<hb_glyph_info_t> decode(std::string_view text) const {
        hb_buffer_clear_contents(buffer.get());
        hb_buffer_add_utf8(buffer.get(), text.data(), static_cast<int>(text.size()), 0, -1);
        unsigned count = 0;
        const hb_glyph_info_t* characters = hb_buffer_get_glyph_infos(buffer.get(), &count);
        return {characters, characters + count};
    }

    /// `usual` if it has the character or if no font does.
    int face_for(char32_t character, int usual) {
        if (all[usual].has(character) || character < ' ') return usual;
        if (!system) system.emplace();
        const std::optional<SystemFont> font = system->find(character);
        if (!font) return usual;
        const auto [entry, is_new] = borrowed.try_emplace(*font, usual);
        if (std::optional<Face> face =
                is_new ? open_face(library.get(), font->file, font->index) : std::nullopt) {
            entry->second = static_cast<int>(all.size());
            all.push_back(std::move(*face));
        }
        return entry->second;
    }

    /// A heading's word goes over to Inter whole, so that it is not in two alphabets of different shapes.
    std::vector<Run> itemise(std::string_view text, Font font) {
        const std::vector<hb_glyph_info_t> characters = decode(text);
        const auto is_space = [](const hb_glyph_info_t& character) { return character.codepoint == ' '; };
        const auto in_font = [&](const hb_glyph_info_t& character) {
            return all[static_cast<int>(font)].has(character.codepoint);
        };
        std::vector<Run> runs;
        int usual = 0;
        for (auto at = characters.begin(); at != characters.end(); ++at) {
            if (at == characters.begin() || is_space(at[-1])) {
                const bool stays = font != Font::heading ||
                                   std::all_of(at, std::find_if(at, characters.end(), is_space), in_font);
                usual = stays ? static_cast<int>(font) : fallback;
            }
            const std::size_t end = at + 1 == characters.end() ? text.size() : at[1].cluster;
            if (!runs.empty() && clings(at->codepoint)) {
                runs.back().end = end;
            } else {
                add_run(runs,
                        {at->cluster, end, face_for(at->codepoint, usual), runs_leftward(at->codepoint)},
                        text);
            }
        }
        return runs;
    }
};

Typesetter::Typesetter() : faces_(std::make_unique<Faces>()) {
    FT_Library library = nullptr;
    if (FT_Init_FreeType(&library) != 0) throw Error("FreeType did not start, so no text can be drawn");
    faces_->library.reset(library);
    FT_Stroker stroker = nullptr;
    FT_Stroker_New(library, &stroker);
    faces_->stroker.reset(stroker);
    for (const gfx::Typeface typeface :
         {gfx::Typeface::heading, gfx::Typeface::text, gfx::Typeface::strong}) {
        faces_->all.push_back(open_own_face(library, typeface));
    }
}

Typesetter::~Typesetter() = default;

const ShapedLine& Typesetter::shape(std::string_view text, Font font, bool tabular) {
    text = text.substr(0, max_bytes);
    auto& lines = lines_[static_cast<int>(font)][tabular ? 1 : 0];
    if (const auto found = lines.find(text); found != lines.end()) return found->second;

    ShapedLine line;
    for (const Run& run : faces_->itemise(text, font)) faces_->append(line, text, run, tabular);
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
