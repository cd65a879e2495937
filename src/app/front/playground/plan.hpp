#pragma once

// Where things stand in the playground, in metres from its own middle, and where they are seen from.

#include <array>

#include "core/math.hpp"
#include "view/corner.hpp"

namespace recess::app::playground {

/// In the world of the match that goes on next door. It lies on that lawn like a mat.
inline constexpr Vec3 origin{23, 0.02F, -24};
inline constexpr Vec2 half_extent{15, 17.5F};

/// Its edge, along x and z. It is convex.
inline constexpr std::array<Vec2, 7> boundary{
    {{-15, -17.5F}, {15, -17.5F}, {15, 17.5F}, {0, 17.5F}, {-8.5F, 5}, {-11, 0}, {-15, -8.5F}}};

struct Site {
    Vec3 position{};
    float yaw = 0;

    /// `local` has +z in front of the site, and +x to the right of someone who looks at it.
    Vec3 to_plan(const Vec3& local) const {
        return position + heading(yaw) * local.z - right_of(heading(yaw)) * local.x + up * local.y;
    }
};

/// A picture of a corner, in its site's frame.
struct Shot {
    Vec3 eye{};
    Vec3 subject{};
    Vec2 span{};  ///< The width and height about the subject that must show beside the panel.
};

struct Place {
    Site site;
    Shot shot;
};

/// The court has none: it is the match's, and so is its camera.
const Place& place_of(view::Corner corner);

/// Of the friends who wait at home, in its frame. The first is the player.
inline constexpr std::array<Site, 3> friend_sites{
    {{{0, 0, 0.45F}, 0}, {{-1.25F, 0, -0.45F}, radians(20)}, {{1.25F, 0, -0.35F}, radians(-18)}}};

/// The top of the turntable, in the lockers' frame.
inline constexpr Vec3 podium_top{0, 0.22F, 2.6F};

}  // namespace recess::app::playground
