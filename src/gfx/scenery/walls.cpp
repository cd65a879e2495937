#include "gfx/scenery/walls.hpp"

#include <cmath>

namespace recess::gfx {
namespace {

constexpr Paint pale_stone = paint(0xE4D2BA, 0.04F);
constexpr Paint red_brick = paint(0xC97E62, 0.05F);

/// Hides the stair-steps of a long edge on a coarse model.
void smooth_edge(const Modeller& model, const Vec3& from, const Vec3& to, const Paint& paint) {
    if (!model.fine()) model.tube({from, to}, 0.012F, paint);
}

/// Stones end to end along x. Their joints show only on a fine model.
void add_course(const Modeller& start, float length, Vec2 half_section, float stone_m, Random& random) {
    const int stones = std::max(1, static_cast<int>(length / (start.fine() ? stone_m : 2 * stone_m)));
    const float half_stone = length / static_cast<float>(2 * stones) - (start.fine() ? 0.004F : 0);
    for (int stone = 0; stone < stones; ++stone) {
        start.box(x_axis * (length * fraction(2 * stone + 1, 2 * stones)), {half_stone, half_section},
                  pale_stone * random.between(0.9F, 1.04F), 0.04F);
    }

    for (const float y : {-half_section.x, half_section.x}) {
        const Vec3 edge{0, y, half_section.y};
        smooth_edge(start, edge, edge + x_axis * length, pale_stone);
    }
}

void add_pier(const Modeller& ground, float height, Random& random) {
    constexpr Vec2 half_plan{0.3F, 0.38F};
    const int blocks = static_cast<int>(height / 0.3F);
    const float block_m = height / static_cast<float>(blocks);
    const Modeller pier = ground.at(z_axis * -half_plan.y);
    for (int block = 0; block < blocks; ++block) {
        pier.box(up * (block_m * (static_cast<float>(block) + 0.5F)), {half_plan.x, block_m / 2, half_plan.y},
                 red_brick * random.between(0.8F, 1.1F), 0.025F);
    }
    for (const float x : {-half_plan.x, half_plan.x})
        smooth_edge(ground, {x, 0, 0}, {x, height, 0}, red_brick);
    pier.box(up * (height + 0.09F), {half_plan.x + 0.08F, 0.09F, half_plan.y + 0.08F}, pale_stone, 0.05F);
}

}  // namespace

void add_fence(const Modeller& line, float length, float top, Random& random,
               std::vector<NettingPanel>& netting, std::uint32_t color) {
    const Paint painted_steel = paint(color, 0.1F);
    constexpr Vec2 half_kerb{0.16F, 0.14F};
    constexpr float post_radius = 0.045F;
    const Modeller plane = line.at(z_axis * -post_radius);
    add_course(line.at({0, half_kerb.x, -half_kerb.y}), length, half_kerb, 1.5F, random);

    constexpr float lower_rail = 2 * half_kerb.x + 0.08F;
    const int bays = std::max(1, static_cast<int>(std::lround(length / 3.3F)));
    Path rail;
    for (int post = 0; post <= bays; ++post) {
        const Vec3 foot = x_axis * (length * fraction(post, bays));
        const Vec3 head = foot + up * (top + 0.1F);
        plane.tube({foot + up * (lower_rail - 0.1F), head}, post_radius, painted_steel);
        if (plane.fine()) plane.orb(head, Vec3(0.08F), painted_steel);
        if (post > 0)
            netting.push_back(
                {plane.to_world(rail.back() + up * lower_rail), plane.to_world(foot + up * top), rgb(color)});
        rail.push_back(foot);
    }
    plane.at(up * top).tube(rail, 0.032F, painted_steel);
    plane.at(up * lower_rail).tube(rail, 0.028F, painted_steel);
}

Painting add_wall(const Modeller& line, float length, float height, Random& random) {
    constexpr float half_thickness = 0.17F;
    const Modeller face = line.at(z_axis * -wall_recess_m);
    face.panel({length / 2, height / 2, -2 * half_thickness}, x_axis * (-length / 2), up * (height / 2),
               red_brick);
    add_course(face.at({0, height + 0.08F, -half_thickness}), length, {0.08F, half_thickness + 0.1F}, 1,
               random);
    for (const float x : {0.0F, length}) add_pier(line.at(x_axis * x), height + 0.3F, random);

    const Vec3 corner = face.to_world(up * height);
    return {.corner = corner, .across = face.to_world({length, height, 0}) - corner, .down = up * -height};
}

}  // namespace recess::gfx
