#include "ui/draw/system_fonts.hpp"

#include <fontconfig/fontconfig.h>

#include <span>

#include "ui/draw/owned.hpp"

namespace recess::ui {
namespace {

bool is_set(const FcPattern* font, const char* property) {
    FcBool value = FcFalse;
    return FcPatternGetBool(font, property, 0, &value) == FcResultMatch && value == FcTrue;
}

bool can_draw(const FcPattern* font, char32_t character) {
    FcCharSet* characters = nullptr;
    return is_set(font, FC_OUTLINE) && !is_set(font, FC_COLOR) &&
           FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) == FcResultMatch &&
           FcCharSetHasChar(characters, character) == FcTrue;
}

}  // namespace

struct SystemFonts::Ranking {
    Owned<FcConfig, FcConfigDestroy> config{FcInitLoadConfigAndFonts()};
    Owned<FcFontSet, FcFontSetDestroy> fonts;
};

SystemFonts::SystemFonts() : ranking_(std::make_unique<Ranking>()) {
    const Owned<FcPattern, FcPatternDestroy> wish{
        FcNameParse(reinterpret_cast<const FcChar8*>("sans-serif:bold"))};
    if (!ranking_->config || !wish) return;
    FcConfigSubstitute(ranking_->config.get(), wish.get(), FcMatchPattern);
    FcDefaultSubstitute(wish.get());
    FcResult result{};
    ranking_->fonts.reset(FcFontSort(ranking_->config.get(), wish.get(), /*trim=*/FcTrue, nullptr, &result));
}

SystemFonts::~SystemFonts() = default;

std::optional<SystemFont> SystemFonts::find(char32_t character) const {
    if (!ranking_->fonts) return std::nullopt;
    for (const FcPattern* font :
         std::span(ranking_->fonts->fonts, static_cast<std::size_t>(ranking_->fonts->nfont))) {
        FcChar8* file = nullptr;
        if (!can_draw(font, character) || FcPatternGetString(font, FC_FILE, 0, &file) != FcResultMatch)
            continue;
        SystemFont found{reinterpret_cast<const char*>(file)};
        FcPatternGetInteger(font, FC_INDEX, 0, &found.index);
        return found;
    }
    return std::nullopt;
}

}  // namespace recess::ui
