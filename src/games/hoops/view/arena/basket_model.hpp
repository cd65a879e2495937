#pragma once

#include "games/hoops/rules/court.hpp"
#include "gfx/model/modeller.hpp"

namespace recess::hoops {

/// The defaults are the Park's. A board is dark, since a white net would vanish against a white one.
struct BoardColors {
    std::uint32_t lower = 0x2C5596;
    std::uint32_t upper = 0x5FA0DC;
    std::uint32_t glint = 0x94C8F0;
    gfx::Paint frame = gfx::paint(0xFFF8EC, 0.55F);
    gfx::Paint target = frame;
};

/// The pole, its pad and the board of the basket that `team` attacks, where the ball meets them. The pad
/// wears the defenders' colour and pattern.
void add_backstop(const gfx::Modeller& world, const Court& court, int team, const BoardColors& colors = {});

/// The ring and its bracket, which are apart from the rest because they move.
void add_ring(const gfx::Modeller& world, const Court& court, int team);

}  // namespace recess::hoops
