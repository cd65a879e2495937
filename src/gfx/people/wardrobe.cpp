#include "gfx/people/wardrobe.hpp"

#include <array>

namespace recess::gfx {
namespace {

/// The jaw and the nose go with the face.
constexpr std::array<Build, looks::builds.size()> wardrobe_builds{
    {{.torso = 0.92F, .limbs = 0.9F, .leg_extra = -0.06F, .feminine = 1},
     {.torso = 0.94F, .limbs = 0.92F, .leg_extra = -0.07F, .belly = 0.35F, .feminine = 0.3F},
     {.torso = 0.92F, .limbs = 0.9F, .feminine = 1},
     {.torso = 0.98F, .limbs = 0.97F, .leg_extra = 0.07F, .feminine = 1},
     {.torso = 0.98F, .limbs = 0.96F, .leg_extra = 0.06F},
     {.torso = 1.04F, .limbs = 1.04F, .leg_extra = 0.02F},
     {.torso = 1.1F, .limbs = 1.07F, .leg_extra = 0.02F, .belly = 0.2F},
     {.torso = 1.36F, .limbs = 1.32F, .belly = 1}}};

constexpr std::array<std::uint32_t, looks::skins.size()> wardrobe_skins{
    0xF7CDB0, 0xF5C3A0, 0xEDBB94, 0xE4AE7E, 0xBE7E55, 0xA56B48, 0x86563C, 0x7D4E36};

constexpr std::array<std::uint32_t, looks::hair_colours.size()> wardrobe_hair{
    0x2E222C, 0x3A2230, 0x3A2626, 0x6A3A22, 0xC9452A, 0xE0A844,
    0xC9C4C0, 0xF06FA8, 0x4A2C78, 0x2C3358, 0x4F9FE8, 0x2FB8A6};

struct Extras {
    bool freckles = false;
    bool earrings = false;
    bool beard = false;
    bool glasses = false;
};

constexpr std::array<Extras, looks::extras.size()> wardrobe_extras{{{},
                                                                    {.freckles = true},
                                                                    {.earrings = true},
                                                                    {.beard = true},
                                                                    {.glasses = true},
                                                                    {.freckles = true, .glasses = true},
                                                                    {.beard = true, .glasses = true}}};

constexpr std::array<Headwear, looks::headwear.size()> wardrobe_headwear{Headwear::none, Headwear::headband,
                                                                         Headwear::cap};

struct Clothes {
    Cut cut = Cut::vest_and_shorts;
    bool arm_sleeve = false;
};

constexpr std::array<Clothes, looks::clothes.size()> wardrobe_clothes{
    {{}, {.arm_sleeve = true}, {Cut::tee_and_shorts}, {Cut::sweater_and_trousers}}};

struct Shoes {
    std::uint32_t canvas = 0;
    std::uint32_t trim = 0;
};

/// Those that are earned. Everyday shoes go with the face.
constexpr std::array<Shoes, looks::shoes.size() - 1> wardrobe_shoes{{{0xF6F1E4, 0x9AA3B8},
                                                                     {0x23263A, 0xE5484D},
                                                                     {0xB6F22E, 0x1E7A4A},
                                                                     {0xFF9ACB, 0x3DE0FF},
                                                                     {0xA8ECFF, 0x2D5FD9},
                                                                     {0xFF4A1C, 0xFFC933},
                                                                     {0xFFD54A, 0xB8801A}}};

constexpr std::array<BallColors, looks::balls.size()> wardrobe_balls{{{},
                                                                      {0xFFF3DC, 0xE5484D, 0x1B2A6B},
                                                                      {0x9BE05A, 0x2E9A4A, 0xFF5F7A},
                                                                      {0xFF7AB8, 0xFFF3DC, 0x7B2F8F},
                                                                      {0x7B4FE0, 0x3B2470, 0x3DE0FF},
                                                                      {0xFFD54A, 0xF0AE24, 0xFFF8EC}}};

constexpr bool is_tied(HairStyle style) {
    return style == HairStyle::ponytail || style == HairStyle::buns || style == HairStyle::braids;
}

}  // namespace

BallColors ball_colors(int look) {
    return wardrobe_balls[looks::choice(look, looks::Part::ball)];
}

Cut chosen_cut(int look) {
    return wardrobe_clothes[looks::choice(look, looks::Part::clothes)].cut;
}

Look made_over(const Look& face, const looks::Choices& chosen) {
    Look look = face;
    look.build = wardrobe_builds[chosen[looks::Part::build]];
    look.build.jaw = face.build.jaw;
    look.build.nose = face.build.nose;
    look.skin = wardrobe_skins[chosen[looks::Part::skin]];
    look.hair = wardrobe_hair[chosen[looks::Part::hair_colour]];
    look.arm_sleeve = wardrobe_clothes[chosen[looks::Part::clothes]].arm_sleeve;

    look.headwear = wardrobe_headwear[chosen[looks::Part::headwear]];
    // Any other style would come through a cap.
    look.hair_style = look.headwear == Headwear::cap ? HairStyle::cropped
                                                     : static_cast<HairStyle>(chosen[looks::Part::hair]);
    if (look.headwear == Headwear::none && is_tied(look.hair_style)) look.headwear = Headwear::ties;

    const Extras& extras = wardrobe_extras[chosen[looks::Part::extras]];
    look.freckles = extras.freckles;
    look.earrings = extras.earrings;
    look.beard = extras.beard;
    look.glasses = extras.glasses;

    if (const int pair = chosen[looks::Part::shoes]; pair > 0) {
        look.shoes = wardrobe_shoes[pair - 1].canvas;
        look.shoe_trim = wardrobe_shoes[pair - 1].trim;
    }
    return look;
}

}  // namespace recess::gfx
