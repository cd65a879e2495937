#include "games/hoops/view/arena/basket_model.hpp"

#include "games/hoops/view/arena/rooftop/neon_art.hpp"
#include "gfx/people/stock.hpp"

namespace recess::hoops {
namespace {

using gfx::Modeller;
using gfx::x_axis;
using gfx::z_axis;

constexpr gfx::Paint navy_steel = gfx::paint(0x2A3560, 0.15F);
constexpr gfx::Paint board_white = gfx::paint(0xFFF8EC, 0.55F);

/// The defaults are the Park's. A board is dark, since a white net would vanish against a white one.
struct BoardColors {
    std::uint32_t lower = 0x2C5596;
    std::uint32_t upper = 0x5FA0DC;
    std::uint32_t glint = 0x94C8F0;
    gfx::Paint frame = gfx::paint(0xFFF8EC, 0.55F);
    gfx::Paint target = frame;
};

constexpr BoardColors night_board{.lower = 0x141C50,
                                  .upper = 0x2A4C9C,
                                  .glint = 0x4474C0,
                                  .frame = gfx::neon_paint(neon_cyan),
                                  .target = gfx::neon_paint(neon_pink)};

constexpr BoardColors moon_board{.lower = 0x241C5C,
                                 .upper = 0x5A48B8,
                                 .glint = 0x8C7CE0,
                                 .frame = gfx::paint(0xFFF8EC, 0.8F),
                                 .target = gfx::neon_paint(neon_amber)};

BoardColors board_colors(Scenery scenery) {
    return scenery == Scenery::rooftop ? night_board : scenery == Scenery::moon ? moon_board : BoardColors{};
}

/// At `point`, with +z toward the middle of the court.
Modeller facing_court(const Modeller& world, const Hoop& hoop, const Vec3& point) {
    return world.at(point, yaw_of(hoop.out));
}

/// Waves or flames, round all four sides of the pad.
void add_pad_pattern(const Modeller& middle, float half_width, gfx::Pattern pattern) {
    const float reach = half_width * 0.62F;
    gfx::Path stroke{{-reach, -0.06F, 0}, {0, 0.07F, 0}, {reach, -0.06F, 0}};
    if (pattern == gfx::Pattern::waves) {
        stroke = gfx::joined(gfx::curve(x_axis * -reach, {-reach / 2, 0.07F, 0}, {}, 3),
                             gfx::curve({}, {reach / 2, -0.07F, 0}, x_axis * reach, 3));
    }
    for (const float yaw : {0.0F, pi / 2, pi, -pi / 2}) {
        for (const float height : {-0.14F, 0.0F, 0.14F}) {
            middle.at(heading(yaw) * (half_width + 0.004F) + up * height, yaw)
                .tube(stroke, 0.02F, board_white);
        }
    }
}

void add_pad(const Modeller& foot, float pole_radius, const gfx::Kit& kit) {
    constexpr float height = 1.95F;
    constexpr float plinth = 0.1F;
    const float half = pole_radius + 0.035F;
    foot.box(up * (plinth / 2), {half + 0.12F, plinth / 2, half + 0.12F}, navy_steel, 0.04F);
    foot.box(up * ((height + plinth) / 2), {half, (height - plinth) / 2, half}, gfx::paint(kit.top, 0.3F),
             0.06F);
    for (const float strap : {0.45F, 1.65F}) {
        foot.box(up * strap, {half + 0.004F, 0.035F, half + 0.004F}, navy_steel, 0.012F);
    }
    add_pad_pattern(foot.at(up * 1.15F), half, kit.pattern);
}

/// `reach` is from the pole's axis to the back of the board.
void add_pole(const Modeller& top, float height, float reach, const BasketShape& shape) {
    const float bend = std::min(0.55F, reach / 2);
    const float radius = shape.pole_radius * 0.7F;
    const gfx::Path upright{up * -height, up * (-height / 2)};
    const gfx::Path elbow = gfx::curve(up * -bend, {}, z_axis * bend, top.fine() ? 8 : 4);
    top.tube(gfx::joined(gfx::joined(upright, elbow), {z_axis * reach}), radius, radius * 0.75F, navy_steel);
    for (const float side : {-1.0F, 1.0F}) {
        const Vec3 anchor{side * shape.board_width * 0.33F, shape.board_height * 0.3F, reach};
        top.tube({z_axis * bend, anchor}, 0.026F, navy_steel);
    }
}

/// Two streaks of reflected sky.
void add_glints(const Modeller& face, Vec2 half, const BoardColors& colors) {
    const Vec3 rise{half.y * 0.4F, half.y * 0.92F, 0};
    for (const auto& [x, half_width] : {std::pair{-0.5F, 0.12F}, {-0.24F, 0.035F}}) {
        face.panel({x * half.x, 0, 0.004F}, x_axis * (half_width * half.x), rise,
                   gfx::paint(colors.lower, 0.8F) * 1.3F, gfx::paint(colors.glint, 0.8F));
    }
}

void add_board(const Modeller& middle, const Vec3& half, float ring_level, float ring_radius,
               const BoardColors& colors) {
    constexpr float frame_radius = 0.04F;
    constexpr float corner = 0.17F;
    const Vec2 outer = Vec2(half) - frame_radius / 2;
    const Vec2 inner = outer - 1.6F * frame_radius;
    for (const float yaw : {0.0F, pi}) {
        const Modeller face = middle.at(heading(yaw) * half.z, yaw);
        face.plate(gfx::rounded_rectangle({}, outer, corner), gfx::paint(colors.lower, 0.8F),
                   gfx::paint(colors.upper, 0.8F));
        add_glints(face, inner, colors);
        face.tube(gfx::rounded_rectangle(z_axis * 0.008F, inner, corner - frame_radius), frame_radius,
                  colors.frame);
    }
    middle.tube(gfx::rounded_rectangle({}, outer + frame_radius / 2, corner + frame_radius),
                std::max(frame_radius, half.z) * 1.2F, navy_steel);

    const Vec2 half_target{ring_radius * 1.2F, ring_radius * 0.88F};
    const Vec3 target{0, ring_level + half_target.y + 0.02F, half.z + 0.008F};
    middle.tube(gfx::rounded_rectangle(target, half_target, 0.05F), 0.026F, colors.target);
}

}  // namespace

void add_backstop(const Modeller& world, const Court& court, int team, Livery livery) {
    const Hoop hoop = hoop_of(court, team);
    const float reach = flat_distance(hoop.pole_top, hoop.board) - hoop.board_half.z;
    add_pad(facing_court(world, hoop, flat(hoop.pole_top)), court.basket.pole_radius,
            livery == Livery::stock ? gfx::stock_kit(1 - team) : gfx::Kit{.top = 0x35427E});
    add_pole(facing_court(world, hoop, hoop.pole_top), hoop.pole_top.y, reach, court.basket);
    add_board(facing_court(world, hoop, hoop.board), hoop.board_half, hoop.ring.y - hoop.board.y,
              court.basket.ring_radius, board_colors(court.scenery));
}

void add_ring(const Modeller& world, const Court& court, int team) {
    constexpr gfx::Paint ring_orange = gfx::paint(0xFF6A20, 0.55F);
    constexpr gfx::Paint bracket_red = gfx::paint(0xD8481E, 0.3F);
    const BasketShape& shape = court.basket;
    const Hoop hoop = hoop_of(court, team);
    const Modeller center = facing_court(world, hoop, hoop.ring);
    const float radius = shape.ring_radius + shape.tube_radius;
    const float to_board = shape.ring_radius + shape.board_gap;
    const float half_neck = std::max(to_board - radius, 0.04F) / 2;
    center.box({0, -0.035F, half_neck - to_board}, {0.085F, 0.05F, half_neck}, bracket_red, 0.018F);
    for (const float side : {-1.0F, 1.0F}) {
        center.tube({{side * 0.06F, -0.14F, -to_board}, heading(side * radians(115)) * radius}, 0.012F,
                    bracket_red);
    }
    center.solid_tube(gfx::circle({}, radius, center.fine() ? 32 : 20), shape.tube_radius * 1.1F,
                      ring_orange);
}

}  // namespace recess::hoops
