#include "app/front/playground/ground.hpp"

#include <array>

#include "app/front/playground/pieces.hpp"
#include "app/front/playground/plan.hpp"
#include "gfx/image/noise.hpp"
#include "gfx/image/painter.hpp"

namespace recess::app::playground {
namespace {

using view::Corner;

/// A round patch of soft surfacing, `ahead_m` in front of a corner's site.
struct Mat {
    Corner corner;
    float ahead_m;
    float radius;
    std::uint32_t colour;
    std::uint32_t middle;

    Vec3 centre() const { return place_of(corner).site.to_plan({0, 0, ahead_m}); }
};

constexpr std::array<Mat, 8> mats{{{Corner::home, 0, 3.3F, 0x3A9CAC, 0xF2C57C},
                                   {Corner::ring, 0, 3.9F, 0xB8A4C8, 0xB8A4C8},
                                   {Corner::trail_head, 0, 2.3F, 0xD8B080, 0xE0BC8C},
                                   {Corner::rocket, 0, 2.4F, 0x5868B0, 0x5868B0},
                                   {Corner::clubhouse, 0.4F, 3, 0xD8A878, 0xE0B888},
                                   {Corner::cinema, 2.4F, 3.6F, 0x8878C0, 0x9C8CD0},
                                   {Corner::lockers, 1.5F, 3.4F, 0xE08C78, 0xF2C57C},
                                   {Corner::workshop, 0.8F, 3.2F, 0x88A8C0, 0x9CB8CC}}};

Vec2 on_picture(const Vec3& point) {
    return Vec2(point.x, point.z) + half_extent;
}

/// As the lawn next door is mown, so that the stripes run on.
void paint_grass(gfx::Painting& ground) {
    gfx::for_each_cell(ground.image.size, [&](int x, int y, Vec2 uv) {
        const Vec3 spot = ground.point(uv) + origin;
        const float stripe = smooth_ramp(-0.2F, 0.2F, sine((spot.x + spot.z) * 0.8F));
        const float lightness = 0.65F * gfx::mottle(Vec2(spot.x, spot.z) * 0.3F) + 0.3F * stripe;
        ground.image.at(x, y) =
            gfx::to_pixel({glm::mix(gfx::rgb(0x6AAF52), gfx::rgb(0x92CC64), lightness), 1});
    });
}

void paint_paths(gfx::Painter& painter) {
    constexpr Vec3 crossing{2.2F, 0, -4.6F};
    constexpr Vec3 back_lane{8, 0, 8};
    const auto path = [&](const Vec3& from, const Vec3& bend, const Vec3& to) {
        const gfx::Path points = gfx::curve(from, bend, to, 12);
        for (std::size_t i = 1; i < points.size(); ++i) {
            painter.line(on_picture(points[i - 1]), on_picture(points[i]), 0.85F, gfx::rgba(0xE8D4B4));
        }
    };
    const auto site = [](Corner corner) { return place_of(corner).site.position; };
    path(site(Corner::home), crossing, site(Corner::ring));
    path(site(Corner::home), {-1.5F, 0, -6}, site(Corner::trail_head));
    path(crossing, {-1.8F, 0, 0.5F}, site(Corner::rocket));
    path(site(Corner::home), {-3, 0, -14}, site(Corner::cinema));
    path(site(Corner::home), {11, 0, -10}, site(Corner::lockers));
    path(crossing, {10, 0, -2}, back_lane);
    path(back_lane, {6, 0, 9}, site(Corner::clubhouse));
    path(back_lane, {11, 0, 9}, site(Corner::workshop));
}

void paint_hopscotch(gfx::Painter& painter, const Vec3& start, const Vec3& step) {
    constexpr std::array<std::uint32_t, 4> chalks{0xFF9D8A, 0x7CCCE0, 0xFFD870, 0xC0A8F0};
    const Vec3 aside = right_of(step) * 0.5F;
    int number = 0;
    for (int row = 0; row < 5; ++row) {
        const Vec3 middle = start + step * static_cast<float>(row);
        for (const Vec3& square :
             row % 2 == 0 ? gfx::Path{middle} : gfx::Path{middle - aside, middle + aside}) {
            painter.disc(on_picture(square), 0.34F, gfx::rgba(0xFFF8EC));
            painter.disc(on_picture(square), 0.27F, gfx::rgba(chalks[number++ % chalks.size()]));
        }
    }
}

}  // namespace

gfx::Painting paint_ground(float pixels_per_m) {
    gfx::Painting ground = gfx::Painting::on_ground(half_extent, pixels_per_m);
    paint_grass(ground);
    gfx::Painter painter(ground.image, pixels_per_m);
    paint_paths(painter);
    paint_hopscotch(painter, {2.75F, 0, -6.2F}, {-0.02F, 0, 0.72F});
    for (const Mat& mat : mats) {
        painter.disc(on_picture(mat.centre()), mat.radius, gfx::rgba(mat.colour));
        painter.disc(on_picture(mat.centre()), mat.radius * 0.6F, gfx::rgba(mat.middle));
    }
    return ground;
}

void add_kerbs(const gfx::Modeller& ground) {
    constexpr int segments = 44;
    for (const Mat& mat : mats) {
        ground.tube(gfx::circle(mat.centre() + up * 0.01F, mat.radius, segments), 0.055F, cream);
        if (mat.middle != mat.colour)
            ground.tube(gfx::circle(mat.centre(), mat.radius * 0.6F, segments), 0.026F, cream);
    }
}

}  // namespace recess::app::playground
