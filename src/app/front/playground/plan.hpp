#pragma once

// Where things stand in the playground, in metres from its own middle, and where they are seen from.

#include <array>

#include "core/math.hpp"
#include "view/animation/emotes.hpp"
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

/// The top of the turntable, in the lockers' frame.
inline constexpr Vec3 podium_top{0, 0.22F, 2.6F};
// The heights of the ring's canvas and of the clubhouse's deck.
inline constexpr float canvas_m = 0.75F;
inline constexpr float deck_m = 1.9F;

/// Where someone stands.
struct Post {
    view::Corner corner;
    Site site;   ///< In the corner's frame.
    int person;  ///< The player, or a friend from 1 to 5. Nobody has two posts that one picture shows.
    view::Emote greeting;

    Site in_plan() const;
};

inline constexpr int the_player = 0;

inline constexpr std::array<Post, 9> posts{{
    {view::Corner::home, {{0, 0, 0.45F}}, the_player, view::Emote::number_one},
    {view::Corner::home, {{-1.3F, 0, -0.45F}, radians(20)}, 1, view::Emote::flex},
    {view::Corner::home, {{1.2F, 0, -0.35F}, radians(-18)}, 2, view::Emote::wave},
    {view::Corner::ring, {{-1.05F, canvas_m, 0.4F}, radians(40)}, 3, view::Emote::fist_pump},
    {view::Corner::ring, {{0.95F, canvas_m, 0.7F}, radians(-65)}, 4, view::Emote::flex},
    {view::Corner::clubhouse, {{0.8F, deck_m, 1.1F}, radians(-12)}, 5, view::Emote::wave},
    {view::Corner::cinema, {{-1.35F, 0.5F, 0.5F}, radians(10)}, 2, view::Emote::disco},
    {view::Corner::lockers, {podium_top}, the_player, view::Emote::wave},
    {view::Corner::workshop, {{-0.3F, 0, 2.4F}, radians(15)}, 1, view::Emote::clap},
}};

}  // namespace recess::app::playground
