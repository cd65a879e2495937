#pragma once

#include <array>
#include <cstdint>

#include "games/hoops/view/arena/court_plan.hpp"
#include "gfx/draw/ground.hpp"

namespace recess::hoops {

/// As 0xRRGGBB. The defaults are the Park's.
struct CourtColors {
    std::uint32_t apron = 0xD2846A;
    std::uint32_t backcourt = 0x2F8F9D;
    std::uint32_t frontcourt = 0x45AAB0;
    std::uint32_t key = 0xF2C57C;
    std::uint32_t circle = 0xEE8F6A;
    /// Each team's colour, calmed so that its players stand out against it.
    std::array<std::uint32_t, 2> homes{0x6C9CD8, 0xF09A68};
};

/// Along x and z. The floor reaches a little way under the fence, to the face of the walls.
Vec2 half_floor(const Court& court);

gfx::Markings court_markings(const Court& court);

/// The court and the apron round it, with wear but no lines.
gfx::Painting paint_court(const Court& court, const CourtColors& colors, gfx::Quality quality, Livery livery);

/// Most of them have blown to the fence.
void scatter_leaves(gfx::Painting& floor);

}  // namespace recess::hoops
