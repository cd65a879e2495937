#pragma once

#include <cstdint>

#include "core/random.hpp"
#include "gfx/model/modeller.hpp"

namespace recess::gfx {

/// A plant's colours, as 0xRRGGBB.
struct Leafage {
    std::uint32_t below = 0;
    std::uint32_t above = 0;
    std::uint32_t blossom = 0;  ///< 0 for none.
};

inline constexpr Leafage lime_leaves{0x2F7558, 0x9CCB52};
inline constexpr Leafage sea_green_leaves{0x2B6E60, 0x74B85C};
inline constexpr Leafage golden_leaves{0xB0603A, 0xF5C04E};
inline constexpr Leafage cherry_leaves{0xC06A94, 0xFFC8D4};

enum class Habit : std::uint8_t { spreading, poplar };

struct Plant {
    Leafage leafage = lime_leaves;
    float leaf_scale = 1;  ///< Larger leaves are fewer, which suits a plant seen from afar.
};

/// About 9 m tall, with its foot at the origin.
void add_tree(const Modeller& ground, Habit habit, const Plant& plant, Random& random);

/// About 1.3 m tall and 2.8 m long, along x.
void add_bush(const Modeller& ground, const Plant& plant, Random& random);

}  // namespace recess::gfx
