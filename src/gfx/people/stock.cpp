#include "gfx/people/stock.hpp"

#include <array>
#include <cstddef>

#include "core/random.hpp"
#include "gfx/people/wardrobe.hpp"

namespace recess::gfx {
namespace {

// What goes with each face. The rest of a character is its choices from the wardrobe.
constexpr Look dex{.build = {.nose = 1.15F},
                   .iris = 0x6B3A1C,
                   .eyes = {.width = 1.03F, .hood = 0.16F, .brow = 1.1F},
                   .shoes = 0xFFC933,
                   .shoe_trim = 0x1B2A6B,
                   .number = 23};

constexpr Look juno{.build = {.jaw = 0.94F, .nose = 0.8F},
                    .iris = 0x2F8F6D,
                    .eyes = {.width = 1.03F, .height = 0.98F, .slant = 0.14F, .brow = 0.85F},
                    .headwear_color = 0x22C3B0,
                    .shoes = 0x22C3B0,
                    .shoe_trim = 0x2A2350,
                    .number = 7};

constexpr Look mira{.build = {.jaw = 0.96F, .nose = 0.88F},
                    .iris = 0x7A4518,
                    .eyes = {.height = 1.12F, .slant = 0.03F, .iris = 1.12F, .brow = 0.9F},
                    .headwear_color = 0xFFD166,
                    .shoes = 0xFF5FA2,
                    .shoe_trim = 0x3B2470,
                    .number = 3};

constexpr Look tank{.build = {.jaw = 1.1F, .nose = 1.3F},
                    .iris = 0x5A3018,
                    .eyes = {.width = 0.88F, .height = 0.82F, .slant = -0.08F, .iris = 0.8F, .brow = 1.4F},
                    .headwear_color = 0xFFC933,
                    .shoes = 0x7B4FE0,
                    .shoe_trim = 0xFFC933,
                    .number = 50};

constexpr Look kai{.build = {.jaw = 0.97F, .nose = 0.95F},
                   .iris = 0x5A3520,
                   .eyes = {.width = 1.06F, .height = 0.8F, .slant = 0.17F, .iris = 0.88F},
                   .shoes = 0xE5484D,
                   .shoe_trim = 0x1B2040,
                   .number = 11};

constexpr Look ollie{.build = {.jaw = 1.04F},
                     .iris = 0x3A7BC8,
                     .eyes = {.width = 0.92F, .height = 1.08F, .slant = -0.12F, .iris = 0.84F, .brow = 1.2F},
                     .shoes = 0x2ECC71,
                     .shoe_trim = 0x1B2040,
                     .number = 9};

constexpr Look zuri{.build = {.nose = 1.05F},
                    .iris = 0x8A5420,
                    .eyes = {.width = 1.07F, .height = 0.94F, .slant = 0.1F, .hood = 0.2F},
                    .headwear_color = 0xFFC933,
                    .shoes = 0x9B6BFF,
                    .shoe_trim = 0x2A2350,
                    .number = 32};

constexpr Look pip{.build = {.jaw = 1.02F, .nose = 0.78F},
                   .iris = 0x4A3A5A,
                   .eyes = {.width = 0.94F, .height = 0.96F, .iris = 1.05F, .brow = 0.8F},
                   .headwear_color = 0xD8345F,
                   .shoes = 0xD8345F,
                   .shoe_trim = 0x14505A,
                   .number = 1};

constexpr std::array<Look, stock_look_count> stock_looks{dex, juno, mira, tank, kai, ollie, zuri, pip};

// The lengths of these lists share no factor, so that stepping through all at once seldom repeats a person.
constexpr std::array casual_hair_styles{HairStyle::ponytail, HairStyle::cropped, HairStyle::afro,
                                        HairStyle::buns, HairStyle::quiff};
constexpr std::array<std::uint32_t, 6> casual_skins{0xF5C3A0, 0x9A6242, 0xE4AE7E,
                                                    0x7A4C34, 0xF7CDB0, 0xBE7E55};
constexpr std::array<std::uint32_t, 7> casual_tops{0xF2D06B, 0xE88FA8, 0x6FC2A8, 0xEDE6DA,
                                                   0x9A86D0, 0xD98878, 0xA9CF7E};
constexpr std::array<std::uint32_t, 5> casual_hair{0x6A3A22, 0x2E2026, 0x232741, 0xC9C4C0, 0x3A2230};
constexpr std::array<std::uint32_t, 3> casual_bottoms{0x4A5F90, 0x5A5468, 0xB59B84};

template <class T, std::size_t Count>
T cycle(const std::array<T, Count>& choices, std::uint32_t index) {
    return choices[index % Count];
}

}  // namespace

Look stock_look(int look) {
    const looks::Choices chosen(look);
    return made_over(stock_looks[chosen[looks::Part::face]], chosen);
}

std::string_view stock_name(int look) {
    return looks::faces[looks::choice(look, looks::Part::face)];
}

skeleton::Proportions stock_proportions(int look) {
    return stock_look(look).build.proportions();
}

Kit stock_kit(int team) {
    if (team == 2)
        return {.name = "STARS",
                .pattern = Pattern::hoops,
                .top = 0x2FB463,
                .bottom = 0x2FB463,
                .dark = 0x12502C};
    if (team % 2 == 0) {
        return {.name = "WAVES",
                .pattern = Pattern::waves,
                .top = 0x2D7FF9,
                .bottom = 0x2D7FF9,
                .dark = 0x16296B};
    }
    return {
        .name = "BLAZE", .pattern = Pattern::flames, .top = 0xFF7A1A, .bottom = 0xFF7A1A, .dark = 0x8A2418};
}

Outfit stock_outfit(int look, int team) {
    Outfit outfit{stock_look(look), stock_kit(team)};
    outfit.kit.cut = chosen_cut(look);
    return outfit;
}

Outfit onlooker(std::uint32_t seed) {
    Random random = Random::stream(seed, 0);
    Look look;
    look.hair_style = cycle(casual_hair_styles, seed);
    const bool tied = look.hair_style == HairStyle::ponytail || look.hair_style == HairStyle::buns;
    const bool stout = !tied && random.chance(0.35F);
    look.build.torso = (stout ? 1.22F : 0.96F) + random.spread(0.05F);
    look.build.limbs = mix(1.0F, look.build.torso, 0.6F);
    look.build.leg_extra = random.between(-0.07F, 0.01F);
    look.build.belly = stout ? 1 : 0;
    look.build.feminine = tied ? 1 : 0;
    look.build.nose = random.between(0.85F, 1.2F);
    look.skin = cycle(casual_skins, seed);
    look.eyes = {.height = random.between(0.88F, 1.08F), .slant = random.spread(0.14F)};
    look.hair = cycle(casual_hair, random.next());
    look.beard = stout && random.chance(0.6F);
    if (tied) look.headwear = Headwear::ties;
    if (look.hair_style == HairStyle::cropped) look.headwear = Headwear::cap;
    look.headwear_color = look.shoes = cycle(casual_tops, seed + 2);
    look.shoe_trim = 0xFFF8EC;

    Kit kit;
    kit.cut = random.chance(0.55F) ? Cut::sweater_and_trousers : Cut::tee_and_shorts;
    kit.pattern = random.chance(0.4F) ? Pattern::hoops : Pattern::plain;
    kit.top = cycle(casual_tops, seed);
    kit.bottom = cycle(casual_bottoms, random.next());
    kit.dark = cycle(casual_tops, seed + 3);
    return {look, kit};
}

}  // namespace recess::gfx
