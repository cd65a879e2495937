#pragma once

// The makers of a body's parts. The parts refer to the physique, which must outlive them.

#include "gfx/people/model/part.hpp"
#include "gfx/people/model/physique.hpp"

namespace recess::gfx::people {

/// All that decides a body's meshes. Colours and numbers are painted on, so two teams share them.
struct Shape {
    Build build;
    HairStyle hair_style{};
    Headwear headwear{};
    bool beard = false;
    bool earrings = false;
    bool arm_sleeve = false;
    Cut cut{};

    explicit Shape(const Outfit& outfit)
        : build(outfit.look.build),
          hair_style(outfit.look.hair_style),
          headwear(outfit.look.headwear),
          beard(outfit.look.beard),
          earrings(outfit.look.earrings),
          arm_sleeve(outfit.look.arm_sleeve),
          cut(outfit.kit.cut) {}
};

/// A top's openings as seen from the front of an average trunk. The shader paints the trim round them.
inline constexpr sdf::Ellipse neck_hole{{0, 1.45F}, {0.083F, 0.12F}};
inline constexpr sdf::Ellipse arm_hole{{0.235F, 1.355F}, {0.09F, 0.165F}};
inline constexpr float neck_hole_back_depth = 0.065F;

/// Of the opening of one leg of the shorts or trousers.
inline float hem_radius(const Build& build, Cut cut) {
    const float trousers = cut == Cut::gi ? 0.092F : 0.066F;
    const float average = has_trousers(cut) ? trousers : 0.116F - 0.008F * build.feminine;
    return average * mix(1.0F, build.limbs, 0.7F);
}

/// The face, and what is worn on it.
void add_head(const Physique& physique, const Shape& shape, Parts& parts);

/// Hair, beard and headwear.
void add_hair(const Physique& physique, const Shape& shape, Parts& parts);

/// The top, and the skin that it leaves bare down to the wrists.
void add_upper_body(const Physique& physique, const Shape& shape, Parts& parts);

/// Hands and wristbands.
void add_hands(const Physique& physique, Cut cut, Parts& parts);

/// Shorts or trousers, and the legs in their socks.
void add_lower_body(const Physique& physique, Cut cut, Parts& parts);

void add_shoes(const Physique& physique, Parts& parts);

}  // namespace recess::gfx::people
