#include "games/trail/view/models/models.hpp"

namespace recess::trail {

/// A grid on each face of a box, close where it rounds off into the next.
void model_cube(const gfx::Modeller& at) {
    constexpr float rounding = 0.19F;
    constexpr std::array stops{-0.5F, -0.39F, -0.31F, 0.31F, 0.39F, 0.5F};
    for (int face = 0; face < 6; ++face) {
        const int axis = face / 2;
        const auto corner = [&](std::size_t u, std::size_t v) {
            Vec3 point{};
            point[axis] = face % 2 == 0 ? -0.5F : 0.5F;
            point[(axis + 1) % 3] = stops[u];
            point[(axis + 2) % 3] = stops[v];
            const Vec3 core = glm::clamp(point, rounding - 0.5F, 0.5F - rounding);
            const Vec3 normal = direction_of(point - core);
            at.vertex(core + normal * rounding + up * 0.5F, normal + core * 0.35F,
                      {.open = mix(0.55F, 1.0F, ramp(-0.5F, 0, point.y))});
        };
        for (std::size_t u = 1; u < stops.size(); ++u) {
            for (std::size_t v = 1; v < stops.size(); ++v) {
                corner(u - 1, v - 1);
                corner(u, v - 1);
                corner(u, v);
                corner(u - 1, v);
                at.close_face(4);
            }
        }
    }
}

/// A straw hat with a feather, to stand on the cube's top.
void model_hat(const gfx::Modeller& at) {
    constexpr gfx::Paint straw = gfx::paint(0xFFD978, 0.15F);
    const gfx::Modeller worn = at.turned(gfx::x_axis, -0.08F);
    worn.lathe({}, {{0.3F, -0.02F}, {0.47F, 0.03F}, {0.46F, 0.07F}, {0.27F, 0.05F}}, straw * 0.92F, 14);
    worn.lathe({}, {{0.28F, 0.04F}, {0.265F, 0.14F}}, gfx::paint(0x1FA68A, 0.15F), 14);
    worn.lathe({}, {{0.255F, 0.13F}, {0.225F, 0.25F}, {0.14F, 0.31F}, {0, 0.32F}}, straw, 14);
    worn.at({0.28F, 0.1F, 0})
        .turned({-0.7F, 0, -0.7F}, 0.6F)
        .orb(up * 0.17F, {0.04F, 0.21F, 0.08F}, gfx::paint(0xFFFFFF, 0.4F), 3);
}

/// A knapsack and a bedroll, since a player mostly sees the cube's back.
void model_pack(const gfx::Modeller& at) {
    constexpr gfx::Paint leather = gfx::paint(0xF08A3C, 0.12F);
    at.box({0, 0.42F, -0.58F}, {0.29F, 0.26F, 0.14F}, leather, 0.09F);
    at.box({0, 0.55F, -0.61F}, {0.31F, 0.14F, 0.14F}, leather * 0.62F, 0.07F);
    at.box({0, 0.42F, -0.75F}, {0.055F, 0.07F, 0.02F}, gfx::paint(0xFFE9A0, 0.4F));
    const gfx::Modeller roll = at.at({0, 0.79F, -0.6F}).turned(gfx::z_axis, pi / 2);
    roll.lathe({},
               {{0, -0.37F}, {0.09F, -0.37F}, {0.125F, -0.32F}, {0.125F, 0.32F}, {0.09F, 0.37F}, {0, 0.37F}},
               gfx::paint(0xFFF4DC, 0.15F), 8);
    for (const float side : {-1.0F, 1.0F}) {
        roll.lathe(up * (0.19F * side), {{0.135F, -0.035F}, {0.135F, 0.035F}}, leather * 0.4F, 8);
        at.orb({0.27F * side, 0.04F, 0.4F}, {0.16F, 0.11F, 0.2F}, gfx::paint(0xFFF4DC, 0.15F));
    }
}

void model_rotor(const gfx::Modeller& at) {
    at.lathe({}, {{0.035F, 0}, {0.035F, 0.25F}, {0, 0.28F}}, gfx::paint(0x8F6A52), 5);
    for (int blade = 0; blade < 3; ++blade) {
        at.at(up * 0.22F, 2 * pi * gfx::fraction(blade, 3))
            .orb({0, 0, 0.32F}, {0.11F, 0.025F, 0.32F}, gfx::paint(0xFFFFFF, 0.5F), 3);
    }
}

void model_enemy(const gfx::Modeller& at) {
    at.orb(up * 0.5F, {0.53F, 0.48F, 0.5F}, 7, [](const Vec3& point, const Vec3& normal) {
        return gfx::ModelVertex{point, normal, {.open = mix(0.45F, 1.0F, ramp(-0.9F, 0.2F, normal.y))}};
    });
}

/// And feet. The spikes tell an enemy by its outline, whatever colours a player sees.
void model_spikes(const gfx::Modeller& at) {
    constexpr int count = 22;
    for (int spike = 0; spike < count; ++spike) {
        const Vec3 way = gfx::spiral_direction(spike, count);
        if (way.y < -0.3F || way.z > 0.55F) continue;
        at.at(up * 0.5F + way * 0.45F, yaw_of(way))
            .turned(gfx::x_axis, pi / 2 - pitch_of(way))
            .lathe({}, {{0.13F, 0}, {0, 0.3F}}, gfx::paint(0x4A1B4C, 0.1F), 5);
    }
    for (const float side : {-1.0F, 1.0F})
        at.orb({0.27F * side, 0.06F, 0.2F}, {0.16F, 0.09F, 0.2F}, gfx::paint(0x4A1B4C), 3);
}

/// Of radius 1 about its origin, with a ridge to each point.
void model_star(const gfx::Modeller& at) {
    const auto rim = [](int corner) {
        const float angle = 2 * pi * gfx::fraction(corner, 10);
        return Vec3(sine(angle), cosine(angle), 0) * (corner % 2 == 0 ? 1 : 0.52F);
    };
    for (int corner = 0; corner < 10; ++corner) {
        for (const float side : {-0.36F, 0.36F})
            add_facet(at, {rim(corner), rim(corner + 1), {0, 0, side}}, {}, gfx::paint(0xFFFFFF, 0.55F));
    }
}

}  // namespace recess::trail
