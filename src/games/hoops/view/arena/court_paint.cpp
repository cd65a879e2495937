#include "games/hoops/view/arena/court_paint.hpp"

#include <algorithm>
#include <array>

#include "gfx/color.hpp"
#include "gfx/image/noise.hpp"
#include "gfx/image/painter.hpp"
#include "gfx/people/stock.hpp"
#include "gfx/scenery/walls.hpp"
#include "gfx/stage/preset.hpp"

namespace recess::hoops {
namespace {

/// The lines of the half toward +z.
std::vector<gfx::Path> half_court_lines(const Court& court, float half_width) {
    const Lines& lines = court.lines;
    const float end = lines.length / 2;
    const float side = lines.width / 2;
    const float key = lines.key_width / 2;
    const Vec3 ring{0, 0, hoop_of(court, 0).ring.z};
    const Vec3 free_throw{0, 0, end - lines.key_length};
    std::vector<gfx::Path> paths{
        {{-side - half_width, 0, end}, {side + half_width, 0, end}},
        {free_throw - Vec3(key + half_width, 0, 0), free_throw + Vec3(key + half_width, 0, 0)},
        gfx::circle(free_throw, lines.circle_radius, 40)};

    constexpr int arc_segments = 40;
    const float corner = std::min(lines.three_point_corner, lines.three_point_radius);
    const float sweep = std::asin(corner / lines.three_point_radius);
    gfx::Path three{{corner, 0, end}};
    for (int step = 0; step <= arc_segments; ++step) {
        three.push_back(ring - heading(mix(-sweep, sweep, gfx::fraction(step, arc_segments))) *
                                   lines.three_point_radius);
    }
    three.emplace_back(-corner, 0, end);
    paths.push_back(three);

    constexpr float tick_m = 0.22F;
    for (const float sign : {-1.0F, 1.0F}) {
        paths.push_back({{sign * key, 0, free_throw.z}, {sign * key, 0, end}});
        for (const float share : {0.25F, 0.42F, 0.59F}) {
            const float z = mix(free_throw.z, end, share);
            paths.push_back({{sign * key, 0, z}, {sign * (key + tick_m), 0, z}});
        }
    }
    return paths;
}

/// The colour of the bare paint at each spot, with edges one pixel soft.
class CourtDesign {
public:
    CourtDesign(const Court& court, const CourtColors& colors, float pixel_m)
        : colors_(colors), lines_(court.lines), ring_z_(hoop_of(court, 0).ring.z), pixel_m_(pixel_m) {}

    Vec3 color_at(Vec2 spot) const {
        const Vec2 folded = glm::abs(spot);
        const float outside = std::max(folded.x - lines_.width / 2, folded.y - lines_.length / 2);
        if (outside > pixel_m_) return gfx::rgb(colors_.apron);
        const float free_throw_z = lines_.length / 2 - lines_.key_length;
        const float past_three =
            std::max(length(Vec2(folded.x, std::min(folded.y - ring_z_, 0.0F))) - lines_.three_point_radius,
                     folded.x - lines_.three_point_corner);
        Vec3 color = past_three > 0 ? rippled(spot) : rayed(folded);
        const auto lay = [&](std::uint32_t paint, float distance) {
            color = glm::mix(color, gfx::rgb(paint), inside(distance));
        };
        lay(colors_.circle, length(spot) - lines_.circle_radius);
        lay(colors_.key, std::max(length(spot) - lines_.circle_radius,
                                  ball_seams(spot / lines_.circle_radius) * lines_.circle_radius));
        lay(colors_.homes[spot.y > 0 ? 1 : 0], length(folded - Vec2(0, free_throw_z)) - lines_.circle_radius);
        lay(colors_.key, std::max(folded.x - lines_.key_width / 2, free_throw_z - folded.y));
        lay(colors_.apron, -outside);
        return color;
    }

    /// 0 to 1: feet wear the paint most in front of each basket.
    float traffic_at(Vec2 spot) const {
        return smooth_ramp(5, 1, length(glm::abs(spot) - Vec2(0, ring_z_ - 1.5F)));
    }

private:
    float inside(float distance) const { return ramp(pixel_m_, -pixel_m_, distance); }

    /// The distance to the curved seams of a ball of radius 1.
    static float ball_seams(Vec2 spot) {
        const float curved = std::abs(length(Vec2(std::abs(spot.x) - 1.3F, spot.y)) - 0.85F);
        return std::min(curved, std::abs(spot.x)) - 0.035F;
    }

    Vec3 rippled(Vec2 spot) const {
        constexpr float waves_per_m = 2.1F;
        const float wave = sine(length(spot) * waves_per_m + 0.8F * sine(spot.x * 0.6F + spot.y * 0.35F));
        return gfx::rgb(colors_.backcourt) * (1 + 0.055F * inside(wave / waves_per_m));
    }

    Vec3 rayed(Vec2 folded) const {
        constexpr float rays = 14;
        const Vec2 from_end{folded.x, lines_.length / 2 - folded.y};
        const float ray = cosine(arctangent(from_end.x, from_end.y) * rays) * length(from_end) / rays;
        return gfx::rgb(colors_.frontcourt) * (1 + 0.04F * inside(ray));
    }

    CourtColors colors_;
    Lines lines_;
    float ring_z_;
    float pixel_m_;
};

/// Writes each team's name in the key that it defends, the right way up for those who attack it.
void letter_keys(gfx::Image& image, const Court& court, Vec2 half_extent, float pixels_per_m, Livery livery) {
    const Lines& lines = court.lines;
    const Vec2 spot = half_extent + Vec2(0, 0.45F * lines.key_length - lines.length / 2);
    for (const int team : {0, 1}) {
        gfx::Painter(image, pixels_per_m)
            .text(livery == Livery::stock ? gfx::stock_kit(team).name : "LEAGUE", spot,
                  {.size = 0.235F * lines.key_width, .tracking = 0.04F}, gfx::rgba(0xFFF4DC, 0.75F));
        std::ranges::reverse(image.cells);  // Half a turn.
    }
}

void weather(gfx::Painting& floor, const CourtDesign& design) {
    constexpr Vec3 bare_concrete{0.93F, 0.9F, 0.84F};
    gfx::Image& image = floor.image;
    gfx::for_each_cell(image.size, [&](int x, int y, Vec2 uv) {
        const Vec2 spot = (2.0F * uv - 1.0F) * floor.half_extent();
        const float blotches = 0.04F * gfx::mottle(spot * 0.45F) + 0.018F * gfx::mottle(spot * 2.7F);
        Vec3 color =
            Vec3(gfx::to_color(image.at(x, y))) * (0.965F + blotches + 0.016F * gfx::speckle({x, y}));
        if (const float traffic = design.traffic_at(spot); traffic > 0) {
            const float scuff =
                smooth_ramp(0.55F, 0.9F, gfx::mottle({spot.x * 1.3F + spot.y, spot.y * 2.2F}));
            color = glm::mix(color, bare_concrete, 0.18F * scuff * traffic);
        }
        image.at(x, y) = gfx::to_pixel({color, 1});
    });
}

}  // namespace

void scatter_leaves(gfx::Painting& floor) {
    constexpr std::array<std::uint32_t, 3> colors{0xF5C04E, 0xD9803A, 0xA8C050};
    constexpr float tries_per_m2 = 2;
    constexpr float half_leaf_m = 0.08F;
    const Vec2 half_extent = floor.half_extent();
    gfx::Painter painter(floor.image, static_cast<float>(floor.image.size.x) / (2 * half_extent.x));
    Random random;
    for (int tries = static_cast<int>(4 * half_extent.x * half_extent.y * tries_per_m2); tries > 0; --tries) {
        const Vec2 spot{random.spread(half_extent.x), random.spread(half_extent.y)};
        const Vec2 room = half_extent - glm::abs(spot);
        if (!random.chance(mix(0.04F, 1.0F, smooth_ramp(3.5F, 0.5F, std::min(room.x, room.y))))) continue;
        // A leaf is where two discs overlap.
        const Vec3 way = heading(random.spread(pi));
        const Vec2 aside = Vec2(way.x, way.z) * (0.7F * half_leaf_m);
        const Vec2 center = spot + half_extent;
        painter.fill(center - half_leaf_m, center + half_leaf_m, gfx::rgba(colors[tries % colors.size()]),
                     [&](Vec2 point) {
                         return std::max(length(point - center - aside), length(point - center + aside)) -
                                1.2F * half_leaf_m;
                     });
    }
}

Vec2 half_floor(const Court& court) {
    return Vec2(court.cage.width, court.cage.length) / 2.0F + gfx::wall_recess_m;
}

gfx::Markings court_markings(const Court& court) {
    gfx::Markings markings;
    const Vec3 corner{court.lines.width / 2, 0, court.lines.length / 2};
    for (gfx::Path& path : half_court_lines(court, markings.half_width)) {
        markings.lines.push_back(path);
        for (Vec3& point : path) point = -point;
        markings.lines.push_back(path);
    }
    for (const float side : {-corner.x, corner.x})
        markings.lines.push_back({{side, 0, -corner.z}, {side, 0, corner.z}});
    markings.lines.push_back({{-corner.x, 0, 0}, {corner.x, 0, 0}});
    markings.lines.push_back(gfx::circle({}, court.lines.circle_radius, 40));
    return markings;
}

gfx::Painting paint_court(const Court& court, const CourtColors& colors, gfx::Quality quality,
                          Livery livery) {
    // A far larger court gets coarser paint, and not a picture that the driver would refuse.
    const Vec2 half_extent = half_floor(court);
    const float pixels_per_m =
        640 * gfx::preset_of(quality).sharpness / std::max(half_extent.x, half_extent.y);
    gfx::Painting floor = gfx::Painting::on_ground(half_extent, pixels_per_m);
    CourtColors worn = colors;
    if (livery == Livery::neutral) worn.homes.fill(colors.circle);
    const CourtDesign design(court, worn, 1 / pixels_per_m);
    gfx::for_each_cell(floor.image.size, [&](int x, int y, Vec2 uv) {
        floor.image.at(x, y) = gfx::to_pixel({design.color_at((2.0F * uv - 1.0F) * half_extent), 1});
    });
    if (!has_one_hoop(court)) letter_keys(floor.image, court, half_extent, pixels_per_m, livery);
    weather(floor, design);
    return floor;
}

}  // namespace recess::hoops
