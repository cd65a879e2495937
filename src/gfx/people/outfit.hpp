#pragma once

// What a person looks like, as plain data. Colours are 0xRRGGBB as seen on a screen.

#include <cstdint>
#include <string>

#include "skeleton/rig.hpp"

namespace recess::gfx {

/// Scales are 1 for an average body.
struct Build {
    float torso = 1;      ///< Width, 0.9 to 1.36.
    float limbs = 1;      ///< Thickness, 0.9 to 1.36.
    float leg_extra = 0;  ///< Metres added to the legs, within ±0.07.
    float belly = 0;      ///< 0 to 1.
    float feminine = 0;   ///< 0 to 1: waist, bust, chin and lashes.
    float jaw = 1;
    float nose = 1;

    skeleton::Proportions proportions() const { return {torso, mix(1.0F, torso, 0.7F), leg_extra}; }
};

enum class HairStyle : std::uint8_t { cropped, afro, ponytail, buns, twists, spikes, quiff, braids, bob };

/// `ties` hold a ponytail or buns.
enum class Headwear : std::uint8_t { none, headband, ties, cap };

struct Eyes {
    float width = 1;   ///< Scale, 0.88 to 1.08.
    float height = 1;  ///< Scale: 0.8 is narrow and 1.12 round.
    float slant = 0;   ///< How steeply they rise toward the ears, within ±0.2.
    float hood = 0;    ///< How low the upper lids rest, 0 to 0.3.
    float iris = 1;    ///< Scale.
    float brow = 1;    ///< Scale of its thickness.
};

/// What stays the same whichever side a person plays for.
struct Look {
    Build build;
    std::uint32_t skin = 0xE4AE7E;
    std::uint32_t iris = 0x5A3520;
    Eyes eyes;
    bool glasses = false;  ///< Round, in the headwear's colour.
    bool freckles = false;
    HairStyle hair_style = HairStyle::cropped;
    std::uint32_t hair = 0x3A2626;
    bool beard = false;
    Headwear headwear = Headwear::none;
    std::uint32_t headwear_color = 0xFFF8EC;
    bool earrings = false;
    bool arm_sleeve = false;  ///< On the right arm, in the kit's dark colour.
    std::uint32_t shoes = 0xE5484D;
    std::uint32_t shoe_trim = 0x1B2040;
    int number = 0;  ///< 0 to 99.
};

enum class Cut : std::uint8_t { vest_and_shorts, tee_and_shorts, sweater_and_trousers, gi };

/// A player's, as opposed to casual: sleeveless, and trimmed.
constexpr bool is_sporting(Cut cut) {
    return cut == Cut::vest_and_shorts || cut == Cut::gi;
}

constexpr bool has_trousers(Cut cut) {
    return cut == Cut::sweater_and_trousers || cut == Cut::gi;
}

/// What is printed on the top.
enum class Pattern : std::uint8_t { plain, waves, flames, hoops, lapels, stripes, sash, chevron, halves };

/// Clothes. A gi comes with a dark belt, and gloves to match its trim.
struct Kit {
    std::string name;  ///< Across the chest.
    Cut cut = Cut::vest_and_shorts;
    Pattern pattern = Pattern::plain;
    std::uint32_t top = 0xFFF8EC;
    std::uint32_t bottom = 0xFFF8EC;
    std::uint32_t dark = 0x14182B;  ///< The pattern, side panels and outlines.
    std::uint32_t trim = 0xFFF8EC;
};

struct Outfit {
    Look look;
    Kit kit;
};

}  // namespace recess::gfx
