#include "app/front/playground/corners/corners.hpp"
#include "app/front/playground/pieces.hpp"

namespace recess::app::playground {
namespace {

constexpr Vec2 screen_size{3.7F, 2.1F};
constexpr float screen_middle_m = 2.1F;

/// The last number of a film's leader, as a button to play it.
void paint_leader(gfx::Painter& painter) {
    constexpr Vec2 middle{screen_size.x / 2, screen_size.y / 2};
    painter.rounded_box(middle, screen_size, 0, gfx::rgba(0xFF9E6D));
    painter.fill(gfx::rgba(0xFFC078), [&](Vec2 point) {
        const Vec2 out = point - middle;
        return sine(12 * arctangent(out.y, out.x)) * length(out) / 12;
    });
    painter.disc(middle, 0.68F, gfx::rgba(0xFFF8EC));
    painter.disc(middle, 0.59F, gfx::rgba(0x2C3468));
    painter.fill(middle - 0.5F, middle + 0.5F, gfx::rgba(0xFFF8EC), [&](Vec2 point) {
        const Vec2 out = point - middle;
        return std::max(-out.x, 0.5F * out.x + 0.866F * std::abs(out.y)) - 0.19F;
    });
    for (const float y : {0.0F, screen_size.y}) {
        painter.rounded_box({middle.x, y}, {middle.x, 0.24F}, 0, gfx::rgba(0x2C3468));
        for (int hole = 0; hole < 14; ++hole) {
            const Vec2 centre{screen_size.x * fraction(2 * hole + 1, 28), std::abs(y - 0.13F)};
            painter.rounded_box(centre, {0.07F, 0.05F}, 0.02F, gfx::rgba(0xFFF8EC));
        }
    }
}

void add_screen(Yard& yard, const Modeller& ground) {
    constexpr Vec2 half{screen_size.x / 2, screen_size.y / 2};
    const Modeller middle = ground.at(up * screen_middle_m);
    ground.box({0, 0.25F, 0.15F}, {half.x + 0.7F, 0.25F, 0.6F}, timber, 0.06F);
    middle.box({0, -0.2F, -0.1F}, {half.x + 0.3F, half.y + 0.4F, 0.08F}, navy, 0.05F);
    hang_picture(yard, middle, screen_size, paint_leader);
    for (const float side : {-1.0F, 1.0F}) {
        for (const float fold : {0.0F, 1.0F, 2.0F}) {
            const float x = side * (half.x + 0.42F - 0.22F * fold);
            const Vec3 tie{side * (half.x + 0.42F - 0.09F * fold), 1.4F, 0.14F};
            const gfx::Path fall =
                gfx::curve({x, screen_middle_m + half.y + 0.2F, 0.14F}, {x, 1.9F, 0.14F}, tie, 3);
            ground.tube(gfx::joined(fall, {{tie.x - side * 0.05F * fold, 0.5F, 0.14F}}), 0.14F, 0.09F,
                        red * (1 - 0.15F * fold));
        }
        ground.box({side * (half.x + 0.33F), 1.4F, 0.14F}, {0.22F, 0.055F, 0.15F}, gold, 0.05F);
    }
    const Modeller marquee = middle.at({0, half.y + 0.32F, 0.12F});
    marquee.box({}, {half.x + 0.7F, 0.2F, 0.24F}, red, 0.08F);
    for (int bulb = 0; bulb <= 14; ++bulb) {
        add_ball(marquee, {(half.x + 0.5F) * (fraction(bulb, 7) - 1), -0.05F, 0.27F}, 0.065F, lamplight);
    }
    hang_sign(yard, marquee.at({0, 0.48F, 0.1F}), "NOW SHOWING", {3.6F, 0.52F}, 0x2C3468, gold);
}

/// Its sitter faces −z.
void add_deck_chair(const Modeller& ground, const Paint& stripe) {
    constexpr int stripes = 5;
    constexpr float half_width = 0.3F;
    const gfx::Path sling = gfx::curve({0, 0.42F, -0.45F}, {0, 0.08F, 0.2F}, {0, 1, 0.5F}, 4);
    for (const float x : {-half_width, half_width}) {
        ground.tube({{x, 0, -0.5F}, {x, 1.02F, 0.52F}}, 0.03F, timber);
        ground.tube({{x, 0.44F, -0.47F}, {x, 0, 0.55F}, {x, 0.7F, 0.22F}}, 0.028F, timber);
    }
    for (const Vec3& end : {sling.front(), sling.back()})
        ground.tube({end - x_axis * half_width, end + x_axis * half_width}, 0.03F, timber);
    for (int band = 0; band < stripes; ++band) {
        Paint cloth = band % 2 == 0 ? stripe : cream;
        cloth.glow = 0.45F;
        const Modeller lane = ground.at(x_axis * (half_width * (fraction(2 * band + 1, stripes) - 1)));
        for (std::size_t i = 1; i < sling.size(); ++i) {
            for (const float face : {-1.0F, 1.0F}) {
                lane.panel((sling[i] + sling[i - 1]) / 2.0F, x_axis * (face * half_width / stripes),
                           (sling[i] - sling[i - 1]) / 2.0F, cloth);
            }
        }
    }
}

/// It points along +x.
void add_projector(Yard& yard, const Modeller& ground) {
    const Modeller body = ground.at(up * 1.15F);
    for (int leg = 0; leg < 3; ++leg)
        ground.tube({heading(2 * pi * fraction(leg, 3)) * 0.42F, up}, 0.028F, timber);
    body.box({}, {0.3F, 0.17F, 0.13F}, teal, 0.06F);
    body.turned(z_axis, -pi / 2).lathe({}, {{0.07F, 0.28F}, {0.12F, 0.5F}, {0, 0.48F}}, navy, 10);
    for (const float x : {-0.23F, 0.23F}) {
        const Modeller reel = upright(yard.add_mover(body.at({x, 0.38F, 0}), z_axis, -1.6F));
        reel.tube(gfx::circle({}, 0.2F, 14), 0.03F, navy);
        for (int spoke = 0; spoke < 5; ++spoke)
            reel.tube({{}, heading(2 * pi * fraction(spoke, 5)) * 0.19F}, 0.026F, cream);
    }
}

void add_popcorn(const Modeller& ground, Random& random) {
    constexpr int staves = 12;
    for (int stave = 0; stave < staves; ++stave) {
        const Vec3 out = heading(2 * pi * fraction(stave, staves));
        ground.solid_tube({out * 0.17F, out * 0.23F + up * 0.55F}, 0.062F, stave % 2 == 0 ? red : cream);
    }
    for (int puff = 0; puff < 14; ++puff) {
        const Vec3 spot = gfx::spiral_direction(puff, 28) * 0.22F;
        add_ball(ground, spot + up * 0.54F, 0.09F, gfx::paint(0xFFECB0, 0.4F) * random.between(0.85F, 1.05F));
    }
}

}  // namespace

void add_cinema(Yard& yard) {
    const Modeller ground = yard.add_prop(view::Corner::cinema);
    add_screen(yard, ground);
    add_deck_chair(ground.at({-1.6F, 0, 3.3F}, -0.45F), blue);
    add_deck_chair(ground.at({-0.5F, 0, 3.9F}, -0.2F), red);
    add_popcorn(ground.at({0.15F, 0, 4.6F}), yard.random);
    add_projector(yard, ground.at({1.15F, 0, 3.8F}, radians(150)));
}

}  // namespace recess::app::playground
