#include "games/hoops/view/clubs/colours.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>

#include "games/hoops/view/clubs/crest.hpp"
#include "gfx/people/stock.hpp"
#include "ui/utf8.hpp"

namespace recess::hoops {
namespace {

float brightness(const ui::Colour& colour) {
    return dot(Vec3(colour), Vec3{0.3F, 0.59F, 0.11F});
}

/// The code point of a character of one or two bytes, and 0 for any longer.
unsigned short_code(std::string_view character) {
    const auto byte = [&](std::size_t at) {
        return static_cast<unsigned>(static_cast<unsigned char>(character[at]));
    };
    if (character.size() == 2) return (byte(0) & 0x1FU) << 6U | (byte(1) & 0x3FU);
    return character.size() == 1 ? byte(0) : 0;
}

bool has_capital_32_below(unsigned code) {
    return (code >= 'a' && code <= 'z') || (code >= 0xE0 && code <= 0xFE && code != 0xF7) ||
           (code >= 0x3B1 && code <= 0x3C9 && code != 0x3C2) || (code >= 0x430 && code <= 0x44F);
}

template <class Visit>
void for_each_character(std::string_view text, Visit visit) {
    for (std::size_t at = 0; at < text.size(); at = ui::character_after(text, at))
        visit(text.substr(at, ui::character_after(text, at) - at));
}

/// Jerseys are lettered in Latin-1. One whose name is in another alphabet has only its number.
std::string chest_lettering(std::string_view title) {
    std::string letters;
    bool all_fit = true;
    for_each_character(title, [&](std::string_view character) {
        const unsigned code = short_code(character);
        all_fit = all_fit && code >= ' ' && code <= 0xFF;
        letters += static_cast<char>(code);
    });
    return all_fit ? letters : "";
}

}  // namespace

gfx::Kit kit_of(const Club& club) {
    using enum gfx::Pattern;
    constexpr std::array<gfx::Pattern, jersey_pattern_names.size()> patterns{plain,   waves, flames,  hoops,
                                                                             stripes, sash,  chevron, halves};
    const Jersey& jersey = club.jersey;
    return {.name = chest_lettering(title_of(club)),
            .pattern = patterns.at(static_cast<std::size_t>(jersey.pattern)),
            .top = jersey.cloth,
            .bottom = jersey.cloth,
            .dark = jersey.second,
            .trim = jersey.trim};
}

gfx::Kit kit_of(const Setup& setup, int team) {
    return team < std::ssize(setup.clubs) ? kit_of(setup.clubs[team]) : gfx::stock_kit(team);
}

gfx::Outfit outfit_in(const gfx::Kit& kit, int look) {
    gfx::Outfit outfit = gfx::stock_outfit(look, 0);
    const gfx::Cut cut = outfit.kit.cut;
    outfit.kit = kit;
    outfit.kit.cut = cut;
    return outfit;
}

ui::Colour banner_colour(const Jersey& jersey) {
    constexpr float pale = 0.86F;
    constexpr float brightest = 0.62F;
    const ui::Colour colour =
        ui::rgb(brightness(ui::rgb(jersey.cloth)) > pale ? jersey.second : jersey.cloth);
    const float dimming = brightest / std::max(brightness(colour), brightest);
    // Green falls fastest, so that a yellow turns to amber and not to olive.
    return {Vec3(colour) * Vec3{std::sqrt(dimming), dimming, dimming}, 1};
}

std::string title_of(const Club& club) {
    std::string title;
    for_each_character(club.name.view(), [&](std::string_view character) {
        const unsigned code = short_code(character);
        if (!has_capital_32_below(code)) {
            title += character;
        } else if (character.size() == 1) {
            title += static_cast<char>(code - 32);
        } else {
            title += {static_cast<char>(0xC0U | (code - 32) >> 6U),
                      static_cast<char>(0x80U | ((code - 32) & 0x3FU))};
        }
    });
    return title;
}

ClubBadge::ClubBadge(const Club& club) : name_(club.name.view()), title_(title_of(club)) {
    constexpr int crest_side_px = 64;
    const ui::Colour colour = banner_colour(club.jersey);
    badge_ = {.name = name_,
              .title = title_,
              .icon = ui::Icon::star,
              .colour = colour,
              .deep = glm::mix(colour, ui::theme::ink, 0.2F),
              .pale = glm::mix(colour, ui::theme::paper, 0.6F),
              .crest = std::make_shared<const gfx::Image>(paint_crest(club.crest, crest_side_px))};
}

}  // namespace recess::hoops
