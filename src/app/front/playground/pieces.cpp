#include "app/front/playground/pieces.hpp"

namespace recess::app::playground {
namespace {

/// One side, from the ridge at the origin down along +x.
void add_shingles(const Modeller& slope, float reach, float half_depth, const Paint& paint) {
    constexpr int courses = 4;
    const float half_course = reach / (2 * courses);
    for (int course = 0; course < courses; ++course) {
        const Modeller lapped =
            slope.at(x_axis * (half_course * static_cast<float>(2 * course + 1))).turned(z_axis, 0.12F);
        lapped.box({}, {half_course + 0.05F, 0.055F, half_depth}, paint * (course % 2 == 0 ? 1 : 0.86F),
                   0.05F);
    }
}

void add_flower(const Modeller& ground, float height, const Paint& petals) {
    ground.tube({{}, up * height}, 0.014F, leaf_green * 0.7F);
    const Modeller head = ground.at(up * height).turned(x_axis, 0.7F);
    head.lathe({}, {{0, -0.03F}, {0.11F, 0.02F}, {0, 0.015F}}, petals, 6);
    head.lathe({}, {{0.04F, 0.02F}, {0, 0.05F}}, gold, 4);
}

}  // namespace

void add_drum(const Modeller& frame, const Vec3& foot, float radius, float height, const Paint& paint) {
    const float rim = std::min({0.05F, radius / 3, height / 2.5F});
    const int sides = (radius > 0.45F ? 20 : 10) * (frame.fine() ? 2 : 1);
    frame.lathe(foot, {{0, 0}, {radius, 0}, {radius, height - rim}, {radius - rim, height}, {0, height}},
                paint, sides);
}

void add_ball(const Modeller& frame, const Vec3& centre, float radius, const Paint& paint) {
    const int bands = radius < 0.1F ? 3 : (radius < 0.3F ? 4 : 6);
    frame.orb(centre, Vec3(radius), paint, frame.fine() ? 2 * bands : bands);
}

void add_slab(const Modeller& frame, const std::vector<Vec2>& outline, float half_thickness,
              const Paint& paint) {
    for (const float side : {-1.0F, 1.0F}) {
        for (const Vec2& point : outline) frame.vertex({point, side * half_thickness}, z_axis * side, paint);
        frame.close_face(static_cast<std::uint32_t>(outline.size()));
    }
    for (std::size_t point = 0; point < outline.size(); ++point) {
        const Vec3 from{outline[point], 0};
        frame.tube({from, {outline[(point + 1) % outline.size()], 0}}, half_thickness, paint);
        if (frame.fine()) frame.orb(from, Vec3(half_thickness), paint);
    }
}

void add_star(const Modeller& frame, float radius, const Paint& paint) {
    constexpr int points = 5;
    for (int point = 0; point < points; ++point) {
        const Modeller arm = frame.turned(z_axis, 2 * pi * fraction(point, points)).scaled(radius);
        for (const float side : {-1.0F, 1.0F}) {
            const std::array<Vec3, 3> facet{{{0, 0, 0.22F}, {0, 1, 0}, {side * 0.29F, 0.4F, 0}}};
            for (const Vec3& corner : facet) arm.vertex(corner, {side * 0.6F, 0.2F, 1}, paint);
            arm.close_face(3);
        }
    }
}

void add_planks(const Modeller& frame, Vec2 size, const Paint& paint, Random& random) {
    const int count = std::max(static_cast<int>(size.y / 0.24F), 1);
    const float half_height = size.y / static_cast<float>(2 * count);
    for (int plank = 0; plank < count; ++plank) {
        const Paint shade = paint * random.between(0.88F, 1.08F);
        frame.panel(up * (half_height * static_cast<float>(2 * plank + 1)), x_axis * (size.x / 2),
                    up * half_height, shade, shade * 0.76F);
    }
}

void add_hut(const Modeller& floor, const Vec3& size, const Paint& walls, const Paint& roof, Random& random) {
    constexpr float pitch = radians(36);
    constexpr float eaves_m = 0.38F;
    const float half_width = size.x / 2;
    const Vec3 ridge = up * (size.y + half_width * std::tan(pitch));
    for (const float yaw : {0.0F, pi}) {
        const Modeller half = floor.turned(up, yaw);
        const Modeller front = half.at(z_axis * (size.z / 2));
        add_planks(front, {size.x, size.y}, walls, random);
        add_planks(half.at(x_axis * half_width, pi / 2), {size.z, size.y}, walls, random);
        front.plate({{-half_width, size.y, 0}, {half_width, size.y, 0}, ridge}, walls, walls * 0.6F);
        for (const float x : {-half_width, half_width})
            front.box({x, size.y / 2, 0}, {0.08F, size.y / 2, 0.08F}, cream, 0.05F);
        add_shingles(half.at(ridge + up * 0.06F).turned(z_axis, -pitch), half_width / cosine(pitch) + eaves_m,
                     size.z / 2 + 0.3F, roof);
    }
    floor.box(ridge + up * 0.08F, {0.1F, 0.09F, size.z / 2 + 0.36F}, cream, 0.07F);
}

void add_window(const Modeller& wall, Vec2 half) {
    wall.panel(z_axis * 0.02F, x_axis * half.x, up * half.y, gfx::paint(0xFFD890, 1),
               gfx::paint(0x78B0E8, 0.8F));
    const Modeller bars = wall.at(z_axis * 0.04F);
    bars.tube(gfx::rounded_rectangle({}, half, 0.05F), 0.045F, cream);
    for (const Vec3& reach : {x_axis * half.x, up * half.y}) bars.tube({-reach, reach}, 0.022F, cream);
}

void add_ladder(const Modeller& frame, const Vec3& foot, const Vec3& top, const Paint& paint) {
    constexpr Vec3 half_rung{0.26F, 0, 0};
    const int rungs = static_cast<int>(length(top - foot) / 0.32F);
    for (const Vec3& side : {-half_rung, half_rung}) frame.tube({foot + side, top + side}, 0.042F, paint);
    for (int rung = 1; rung < rungs; ++rung) {
        const Vec3 middle = mix(foot, top, fraction(rung, rungs));
        frame.tube({middle - half_rung, middle + half_rung}, 0.028F, paint);
    }
}

void add_flag(const Modeller& frame, float pole_m, float cloth_m, const Paint& paint) {
    frame.tube({{}, up * pole_m}, 0.03F, cream);
    add_ball(frame, up * pole_m, 0.07F, gold);
    Paint cloth = paint;
    cloth.glow = 0.55F;
    Paint tip = cloth * 0.85F;
    tip.sway = 1;
    const Vec3 hoist = up * (pole_m - 0.08F);
    for (const float side : {-1.0F, 1.0F}) {
        frame.vertex(hoist, z_axis * side, cloth);
        frame.vertex(hoist - up * (cloth_m * 0.62F), z_axis * side, cloth);
        frame.vertex(hoist + Vec3{1, -0.36F, 0} * cloth_m, z_axis * side, tip);
        frame.close_face(3);
    }
}

void add_flower_bed(const Modeller& ground, Random& random) {
    constexpr int flowers = 11;
    constexpr std::array petals{pink, cream, red, violet};
    for (int tuft = 0; tuft < 3; ++tuft) {
        const Vec3 spot = heading(2 * pi * fraction(tuft, 3)) * 0.3F;
        ground.orb(spot, {0.42F, 0.3F, 0.42F}, leaf_green * random.between(0.7F, 1.05F),
                   ground.fine() ? 8 : 4);
    }
    for (int flower = 0; flower < flowers; ++flower) {
        const float out = std::sqrt(fraction(flower, flowers));
        const Vec3 spot = heading(static_cast<float>(flower) * gfx::golden_angle) * (0.7F * out);
        add_flower(ground.at(spot, radians(150) + random.spread(0.7F)), mix(0.62F, 0.3F, out),
                   petals[flower % petals.size()]);
    }
}

void hang_picture(Yard& yard, const Modeller& wall, Vec2 size,
                  const std::function<void(gfx::Painter&)>& paint) {
    const float pixels_per_m = wall.fine() ? 200 : 90;
    const auto at = [&](float x, float y) { return wall.to_world({size * Vec2{x, y} / 2.0F, 0}); };
    gfx::Painting picture{at(-1, 1), at(1, 1) - at(-1, 1), at(-1, -1) - at(-1, 1),
                          gfx::Image(glm::ivec2(size * pixels_per_m))};
    gfx::Painter painter(picture.image, pixels_per_m);
    paint(painter);
    yard.scene.murals.push_back(std::move(picture));
}

void hang_sign(Yard& yard, const Modeller& wall, std::string_view word, Vec2 size, std::uint32_t colour,
               const Paint& frame) {
    constexpr float half_depth = 0.05F;
    wall.box({}, {size / 2.0F, half_depth}, frame * 0.7F);
    wall.at(z_axis * half_depth).tube(gfx::rounded_rectangle({}, size / 2.0F, 0.06F), 0.05F, frame);
    hang_picture(yard, wall.at(z_axis * (half_depth + 0.01F)), size, [&](gfx::Painter& painter) {
        const gfx::Lettering letters{
            .size = size.y * 0.76F, .tracking = size.y * 0.04F, .bounce = size.y * 0.02F};
        painter.rounded_box(size / 2.0F, size, 0, gfx::rgba(colour));
        painter.text(word, size / 2.0F + size.y * 0.04F, letters, gfx::rgba(0x14182B, 0.55F));
        painter.text(word, size / 2.0F, letters, gfx::rgba(0xFFF8EC));
    });
}

}  // namespace recess::app::playground
