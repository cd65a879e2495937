#pragma once

// Paints and parts that several corners use. Each stands at the origin and faces +z.

#include <array>
#include <functional>
#include <string_view>

#include "app/front/playground/yard.hpp"
#include "gfx/image/painter.hpp"

namespace recess::app::playground {

using gfx::fraction;
using gfx::Modeller;
using gfx::Paint;
using gfx::x_axis;
using gfx::z_axis;

inline constexpr Paint cream = gfx::paint(0xFFF4E0, 0.2F);
inline constexpr Paint navy = gfx::paint(0x2C3468, 0.15F);
inline constexpr Paint red = gfx::paint(0xE85450, 0.18F);
inline constexpr Paint gold = gfx::paint(0xFFC53D, 0.25F);
inline constexpr Paint teal = gfx::paint(0x38B4C0, 0.2F);
inline constexpr Paint blue = gfx::paint(0x4C88EC, 0.2F);
inline constexpr Paint pink = gfx::paint(0xFF90B8, 0.25F);
inline constexpr Paint violet = gfx::paint(0x9070E0, 0.2F);
inline constexpr Paint leaf_green = gfx::paint(0x5CAC58, 0.12F);
inline constexpr Paint timber = gfx::paint(0xD09860, 0.12F);
inline constexpr Paint bark = gfx::paint(0x94664C, 0.12F);
inline constexpr Paint steel = gfx::paint(0x98A4C4, 0.12F);
inline constexpr Paint lamplight = gfx::paint(0xFFE9A8, 1);
inline constexpr std::array crayons{red, gold, teal, pink, blue, violet};

/// Facing +z: a lathe's axis, or a circle's, then points at the viewer.
inline Modeller upright(const Modeller& frame) {
    return frame.turned(x_axis, pi / 2);
}

/// A closed cylinder with a softened rim, standing on `foot`.
void add_drum(const Modeller& frame, const Vec3& foot, float radius, float height, const Paint& paint);
/// A ball, as round as the preset can afford at its size.
void add_ball(const Modeller& frame, const Vec3& centre, float radius, const Paint& paint);
/// A convex outline in x and y, given a thickness along z and a rounded edge.
void add_slab(const Modeller& frame, const std::vector<Vec2>& outline, float half_thickness,
              const Paint& paint);
void add_star(const Modeller& frame, float radius, const Paint& paint);
/// Level boards, from the ground up to `size.y`.
void add_planks(const Modeller& frame, Vec2 size, const Paint& paint, Random& random);
/// Boarded walls and gables under a shingled roof whose ridge runs along z. `size` is to the eaves.
void add_hut(const Modeller& floor, const Vec3& size, const Paint& walls, const Paint& roof, Random& random);
void add_window(const Modeller& wall, Vec2 half);
void add_ladder(const Modeller& frame, const Vec3& foot, const Vec3& top, const Paint& paint);
/// On a pole that stands at the origin, stirring in the breeze.
void add_flag(const Modeller& frame, float pole_m, float cloth_m, const Paint& paint);
void add_flower_bed(const Modeller& ground, Random& random);

/// Hangs a picture of `size` metres, centred on the origin, which `paint` fills in metres from its top left.
void hang_picture(Yard& yard, const Modeller& wall, Vec2 size,
                  const std::function<void(gfx::Painter&)>& paint);
/// A framed board with a word on it.
void hang_sign(Yard& yard, const Modeller& wall, std::string_view word, Vec2 size, std::uint32_t colour,
               const Paint& frame);

}  // namespace recess::app::playground
