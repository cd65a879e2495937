#pragma once

#include <array>
#include <cstddef>

#include "gfx/gl/texture.hpp"
#include "gfx/quality.hpp"

namespace recess::gfx {

/// What a quality turns on.
struct Preset {
    bool cards = false;         ///< Pictures stand in for trees, buildings and onlookers.
    bool shadow_map = false;    ///< Or else what moves is flattened onto the floor.
    bool smooth_edges = false;  ///< By a filter over the finished picture.
    int samples = 1;
    bool glow = false;               ///< Bright things bleed into what is round them.
    Filter filter = Filter::linear;  ///< For the ground and walls.
    float sharpness = 1;             ///< Scales the pixels a metre of all that is painted.
};

constexpr Preset preset_of(Quality quality) {
    constexpr std::array<Preset, 3> presets{{{.cards = true},
                                             {.cards = true, .smooth_edges = true, .sharpness = 1.25F},
                                             {.shadow_map = true,
                                              .samples = 4,
                                              .glow = true,
                                              .filter = Filter::anisotropic,
                                              .sharpness = 1.75F}}};
    return presets[static_cast<std::size_t>(quality)];
}

}  // namespace recess::gfx
