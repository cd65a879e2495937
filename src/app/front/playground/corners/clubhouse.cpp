#include "app/front/playground/corners/corners.hpp"
#include "app/front/playground/pieces.hpp"

namespace recess::app::playground {
namespace {

constexpr Vec2 half_deck{1.75F, 1.5F};

void add_deck(const Modeller& ground) {
    ground.box(up * (deck_m - 0.08F), {half_deck.x, 0.09F, half_deck.y}, timber, 0.05F);
    for (const float x : {-1.5F, 1.5F}) {
        for (const float z : {-1.25F, 1.25F})
            ground.tube({{x * 1.08F, 0, z}, {x, deck_m - 0.1F, z}}, 0.11F, bark);
        ground.tube({{x, 0.3F, -1.25F}, {-x, deck_m - 0.2F, -1.25F}}, 0.055F, bark);
    }
    const Modeller front = ground.at({0, deck_m, half_deck.y - 0.08F});
    front.tube({{-0.3F, 0.66F, 0}, {half_deck.x, 0.66F, 0}}, 0.05F, cream);
    for (int baluster = 0; baluster < 7; ++baluster) {
        const Vec3 foot = x_axis * mix(-0.22F, half_deck.x - 0.08F, fraction(baluster, 6));
        front.tube({foot, foot + up * 0.66F}, 0.035F, crayons[baluster % crayons.size()]);
    }
    add_ladder(ground, {-0.8F, 0, half_deck.y + 0.75F}, {-0.8F, deck_m + 0.45F, half_deck.y - 0.08F}, gold);
}

void add_dish(const Modeller& mount) {
    const Modeller bowl = mount.turned(x_axis, radians(55));
    bowl.lathe({}, {{0, 0}, {0.32F, 0.06F}, {0.56F, 0.24F}}, steel, 16);
    bowl.lathe({}, {{0.56F, 0.24F}, {0.3F, 0.1F}, {0, 0.05F}}, cream, 16);
    bowl.tube(gfx::circle(up * 0.24F, 0.56F, 16), 0.03F, cream);
    bowl.tube({{}, up * 0.6F}, 0.02F, navy);
    add_ball(bowl, up * 0.62F, 0.08F, red);
}

/// A can on a post, with its string running to `far_end`.
void add_tin_telephone(const Modeller& ground, const Vec3& foot, const Vec3& far_end, const Paint& label) {
    const Vec3 top = foot + up * 1.15F;
    ground.tube({foot, top}, 0.04F, bark);
    ground.tube(gfx::curve(top, mix(top, far_end, 0.5F) - up * 0.5F, far_end, 8), 0.013F, cream);
    const Modeller can = upright(ground.at(top + up * 0.1F));
    add_drum(can, up * -0.17F, 0.14F, 0.36F, steel);
    add_drum(can, up * -0.1F, 0.15F, 0.2F, label);
    add_drum(can, up * 0.18F, 0.11F, 0.02F, navy);
}

void paint_notices(gfx::Painter& painter) {
    constexpr std::array<std::uint32_t, 5> papers{0xFFF8EC, 0xFFE070, 0xA8E4F0, 0xFFB8D0, 0xC8F0A8};
    painter.fill(gfx::rgba(0xB88458), [](Vec2) { return -1.0F; });
    Random random;
    for (int note = 0; note < 6; ++note) {
        const int row = note / 3;
        const Vec2 centre = Vec2{0.27F, 0.26F} + Vec2(note % 3, row) * 0.43F + random.spread(0.03F);
        painter.rounded_box(centre, {0.16F, 0.17F}, 0.01F, gfx::rgba(papers[note % papers.size()]));
        painter.disc(centre - Vec2{0, 0.14F}, 0.028F, gfx::rgba(0xE5484D));
        for (const float y : {-0.04F, 0.03F, 0.1F}) {
            painter.line(centre + Vec2{-0.1F, y}, centre + Vec2{random.between(0, 0.1F), y}, 0.01F,
                         gfx::rgba(0x35427E));
        }
    }
}

void add_notice_board(Yard& yard, const Modeller& ground) {
    constexpr Vec2 size{1.4F, 0.95F};
    const Modeller board = ground.at(up * 1.1F);
    for (const float x : {-0.72F, 0.72F}) ground.tube({x_axis * x, {x, 1.6F, 0}}, 0.05F, bark);
    board.box({}, {size / 2.0F, 0.02F}, bark);
    board.tube(gfx::rounded_rectangle(z_axis * 0.03F, size / 2.0F, 0.04F), 0.04F, red);
    hang_picture(yard, board.at(z_axis * 0.03F), size, paint_notices);
}

}  // namespace

void add_clubhouse(Yard& yard) {
    constexpr Vec3 room{2.8F, 1.85F, 2.1F};
    const Modeller ground = yard.add_prop(view::Corner::clubhouse);
    add_deck(ground);
    const Modeller floor = ground.at({0, deck_m, -0.3F});
    add_hut(floor, room, teal, red, yard.random);
    const Modeller wall = floor.at(z_axis * (room.z / 2));
    wall.box({-0.72F, 0.72F, 0}, {0.36F, 0.72F, 0.06F}, gold, 0.05F);
    add_ball(wall, {-0.5F, 0.7F, 0.09F}, 0.05F, navy);
    add_window(wall.at({0.58F, 1.08F, 0}), {0.42F, 0.34F});
    hang_sign(yard, wall.at({0, 2, 0.16F}).turned(z_axis, -0.04F), "CLUB", {1.3F, 0.48F}, 0x2C3468, gold);

    floor.tube({{0.95F, 2.1F, 0.5F}, {0.95F, 3.15F, 0.5F}}, 0.04F, steel);
    add_dish(yard.add_mover(floor.at({0.95F, 3.15F, 0.5F}), up, 0.4F));
    add_flag(floor.at({-0.9F, 2.2F, 0.4F}), 1.6F, 0.75F, gold);
    add_notice_board(yard, ground.at({0.62F, 0, 1.45F}));
    add_tin_telephone(ground, {2.1F, 0, 2.5F}, {1.4F, deck_m + 1.6F, 0.85F}, red);
    add_tin_telephone(ground, {-1.9F, 0, 2.4F}, {-1.4F, deck_m + 1.6F, 0.85F}, blue);
}

}  // namespace recess::app::playground
