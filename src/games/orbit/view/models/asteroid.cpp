#include "core/random.hpp"
#include "games/orbit/view/models/ships.hpp"
#include "gfx/model/modeller.hpp"

namespace recess::orbit {
namespace {

Vec3 any_way(Random& random) {
    return direction_of(Vec3{random.bell(1), random.bell(1), random.bell(1)});
}

/// A ball with flats chipped off it. No point is far inside the sphere that ships strike.
gfx::QuadMesh chipped_ball(Random& random) {
    gfx::QuadMesh rock = gfx::QuadMesh::box({}, Vec3(1)).subdivided(2);
    for (Vec3& point : rock.points) {
        const Vec3 nudge = any_way(random) * 0.1F;
        point = direction_of(point + nudge) * random.between(1.0F, 1.14F);
    }
    for (int chip = 0; chip < 9; ++chip) {
        const Vec3 normal = any_way(random);
        const float depth = random.between(0.74F, 0.92F);
        for (Vec3& point : rock.points) point -= normal * std::max(dot(point, normal) - depth, 0.0F);
    }
    return rock;
}

}  // namespace

gfx::Model model_asteroid(std::uint32_t seed) {
    Random random = Random::stream(seed, 0);
    const gfx::QuadMesh rock = chipped_ball(random);
    gfx::Model model;
    const gfx::Modeller modeller(model);
    for (std::size_t face = 0; face < rock.faces.size(); ++face) {
        const Vec3 normal = direction_of(rock.area_of(face));
        const float shade = random.between(0.9F, 1.1F);
        for (const std::uint32_t corner : rock.faces[face]) {
            const Vec3& point = rock.points[corner];
            const Vec3 color =
                mix(gfx::linear(0x77648A), gfx::linear(0xC4A490), ramp(0.8F, 1.1F, length(point)));
            modeller.vertex(point, normal, {.color = color * shade});
        }
        modeller.close_face(4);
    }
    // Crystals show it on its night side.
    for (int cluster = 0; cluster < 4; ++cluster) {
        const Vec3 root = rock.points[random.below(static_cast<int>(rock.points.size()))];
        for (int shard = 0; shard < 3; ++shard) {
            const Vec3 way = direction_of(root + any_way(random) * 0.7F);
            modeller.at(root * 0.94F, yaw_of(way))
                .turned(gfx::x_axis, pi / 2 - pitch_of(way))
                .scaled(random.between(0.16F, 0.32F))
                .lathe({}, {{0.2F, 0}, {0.28F, 0.75F}, {0, 1.1F}},
                       gfx::paint(seed % 2 == 0 ? 0x5CE8FF : 0xFF7AC8, 0.6F), 4);
        }
    }
    return model;
}

}  // namespace recess::orbit
