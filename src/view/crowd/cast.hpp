#pragma once

// The few people whom a whole crowd is made of, and the sheet of their pictures that stands in for their
// meshes on the lower presets.

#include <vector>

#include "gfx/image/tiles.hpp"
#include "gfx/people/outfit.hpp"
#include "gfx/stage/light.hpp"
#include "view/crowd/audience.hpp"

namespace recess::view {

/// The first of them sit, and the rest stand.
inline constexpr int seated_cast = 7;
inline constexpr int cast_size = 10;

std::vector<gfx::Outfit> cast_outfits();

/// A row for each of the cast, with two frames of each reaction.
struct CastSheet {
    static constexpr float pixels_per_m = 80;
    static constexpr glm::ivec2 cell{128, 192};
    static constexpr int frames = 2 * reaction_count;

    struct Picture {
        gfx::PixelBox part;  ///< The least box that holds it.
        Vec2 anchor{};       ///< Where the onlooker's position is.
    };

    gfx::Image image;
    gfx::Grid<Picture> pictures;

    /// Someone who is only watching has a frame for looking each way; other reactions follow the beat.
    static int frame_for(const Mood& mood);
};

/// Photographs the cast in the scenery's share of `light`, or reads the sheet from the cache. Needs a current
/// OpenGL context.
CastSheet cast_sheet(const gfx::Light& light);

}  // namespace recess::view
