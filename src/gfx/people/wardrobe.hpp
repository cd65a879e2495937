#pragma once

// What each choice of core/looks.hpp looks like. `stock_look` and `stock_outfit` dress people from it.

#include <cstdint>

#include "core/looks.hpp"
#include "gfx/people/outfit.hpp"
#include "gfx/quality.hpp"

namespace recess::gfx {

/// A basketball's panels take turns at two colours.
struct BallColors {
    std::uint32_t panel = 0xDE6924;
    std::uint32_t other_panel = 0xDE6924;
    std::uint32_t seam = 0x2B1C1F;
};

BallColors ball_colors(int look);

/// `face`, which is a stock character, with every other part as chosen.
Look made_over(const Look& face, const looks::Choices& chosen);

Cut chosen_cut(int look);

/// Builds a body into the cache, so that `People::add` has only to read it. Any thread may call it.
void prepare_body(const Outfit& outfit, Quality quality);

}  // namespace recess::gfx
