#include "gfx/scenery/foliage.hpp"

#include <array>

namespace recess::gfx {
namespace {

/// Clumps are a little wider than they are tall.
constexpr Vec3 clump_shape{1, 0.82F, 1};

struct Clump {
    Vec3 center{};
    float radius = 0;
};

/// Clumps of leaves within an ellipsoid. Each is a dark core wearing leaves, which take their normals from
/// the clump and the crown and not from themselves, so that light falls on it in broad, soft masses.
struct Crown {
    Vec3 center{};
    Vec3 radii{};
    float half_leaf_m = 0;
    Leafage leafage;
    std::vector<Clump> clumps;

    Vec3 normal_at(const Vec3& point, const Vec3& outward) const {
        return direction_of(outward * 0.62F + direction_of((point - center) / radii) * 0.5F);
    }

    Vec3 color_at(const Vec3& point, const Vec3& outward) const {
        const float height = 0.42F + 0.42F * (point.y - center.y) / radii.y + 0.3F * outward.y;
        return glm::mix(linear(leafage.below), linear(leafage.above), ramp(0, 1, height));
    }

    /// How far `point` is from the middle of the nearest other clump, in that clump's radii.
    float clearance(const Vec3& point, const Clump& own) const {
        float least = INFINITY;
        for (const Clump& other : clumps) {
            if (&other != &own)
                least = std::min(least, length((point - other.center) / clump_shape) / other.radius);
        }
        return least;
    }
};

Vec3 jitter(Random& random, float reach) {
    return Vec3{random.spread(reach), random.spread(reach), random.spread(reach)};
}

void add_core(const Modeller& plant, const Crown& crown, const Clump& clump) {
    constexpr float inside_leaves = 0.87F;
    plant.orb(clump.center, clump_shape * (clump.radius * inside_leaves), 4,
              [&](const Vec3& point, const Vec3& outward) {
                  const Paint dark{
                      .color = crown.color_at(point, outward) * 0.7F, .open = 0.8F, .matter = Matter::core};
                  return ModelVertex{point, crown.normal_at(point, outward), dark};
              });
}

/// Six corners, from the stalk round by the tip: how far along the leaf, how far across, and how bright.
constexpr std::array<Vec3, 6> leaf_corners{{{-1, 0, 0.85F},
                                            {-0.45F, 0.52F, 1},
                                            {0.3F, 0.5F, 1},
                                            {1.1F, 0, 1.1F},
                                            {0.3F, -0.5F, 1},
                                            {-0.45F, -0.52F, 1}}};

/// A leaf lies loosely on the clump, and droops outward.
void add_leaf(const Modeller& plant, const ModelVertex& leaf, const Vec3& outward, float half_length,
              Random& random) {
    const Vec3 face = direction_of(outward + jitter(random, 0.55F) + up * 0.25F);
    const Vec3 droop = flat(outward) - up * 0.7F + jitter(random, 0.8F);
    const Vec3 along = direction_of(direction_of(droop - face * dot(droop, face)) + outward * 0.35F);
    const Vec3 across = direction_of(cross(face, along));
    for (const Vec3& corner : leaf_corners) {
        Paint shade = leaf.paint * corner.z;
        shade.sway = 0.16F + 0.14F * corner.x;
        plant.vertex(leaf.position + (along * corner.x + across * corner.y) * half_length,
                     leaf.normal + face * 0.14F, shade);
    }
    plant.close_face(leaf_corners.size());
}

void add_leaves(const Modeller& plant, const Crown& crown, const Clump& clump, Random& random) {
    constexpr float density = 7.2F;
    constexpr float buried = 0.88F;
    constexpr float blossom_share = 0.14F;
    const int count = static_cast<int>(density * square(clump.radius / crown.half_leaf_m));
    const Vec3 clump_tint{random.between(0.88F, 1.15F), random.between(0.95F, 1.05F), 1};
    for (int index = 0; index < count; ++index) {
        const Vec3 outward = direction_of(spiral_direction(index, count) + jitter(random, 0.15F));
        const Vec3 point =
            clump.center + outward * clump_shape * (clump.radius * random.between(0.9F, 1.06F));
        const float clearance = crown.clearance(point, clump);
        if (clearance < buried || point.y < 0) continue;

        ModelVertex leaf{point,
                         crown.normal_at(point, outward),
                         {.color = crown.color_at(point, outward) * clump_tint * random.between(0.9F, 1.1F),
                          .open = mix(0.62F, 1.0F, smooth_ramp(buried, 1.25F, clearance)),
                          .matter = Matter::leaf}};
        float half_length = crown.half_leaf_m * random.between(0.8F, 1.25F);
        if (crown.leafage.blossom != 0 && outward.y > -0.1F && random.chance(blossom_share)) {
            leaf.paint.color = linear(crown.leafage.blossom) * random.between(0.8F, 1.1F);
            leaf.position += outward * (half_length * 0.6F);
            half_length *= 0.65F;
        }
        add_leaf(plant, leaf, outward, half_length, random);
    }
}

void add_crown(const Modeller& plant, const Crown& crown, Random& random) {
    plant.make_two_sided();
    for (const Clump& clump : crown.clumps) add_leaves(plant, crown, clump, random);
    for (const Clump& clump : crown.clumps) add_core(plant, crown, clump);
}

Crown spreading_crown(Random& random) {
    Crown crown{.center = {0, 5.6F, 0}, .radii = {2.9F, 2.3F, 2.9F}};
    crown.clumps.push_back({crown.center, 1.7F});
    constexpr int outer_clumps = 14;
    constexpr int left_open_below = 3;
    for (int index = 0; index < outer_clumps; ++index) {
        const Vec3 way = spiral_direction(index, outer_clumps + left_open_below) + jitter(random, 0.15F);
        crown.clumps.push_back({crown.center + way * crown.radii * 0.8F, random.between(0.95F, 1.45F)});
    }
    return crown;
}

Crown poplar_crown() {
    Crown crown{.center = {0, 5.8F, 0}, .radii = {1.2F, 3.8F, 1.2F}};
    constexpr int steps = 8;
    for (int step = 0; step <= steps; ++step) {
        const float height = fraction(step, steps);
        const Vec3 offset = heading(static_cast<float>(step) * golden_angle) * (0.4F * (1 - height));
        crown.clumps.push_back({offset + up * mix(2.9F, 8.9F, height), mix(1.35F, 0.6F, square(height))});
    }
    return crown;
}

void add_wood(const Modeller& tree, const Crown& crown, Habit habit, Random& random) {
    constexpr Paint bark = paint(0x8F6A52, 0.08F);
    const Vec3 fork = flat(jitter(random, 0.25F)) + up * 2.7F;
    tree.lathe({}, {{0.5F, 0}, {0.33F, 0.22F}, {0.26F, 0.7F}}, bark);
    tree.tube(curve(up * 0.3F, up * 1.6F - flat(fork), fork, 4), 0.29F, 0.2F, bark);
    if (habit == Habit::poplar) return;
    for (const Clump& clump : crown.clumps) {
        if (clump.center.y >= crown.center.y) continue;
        const Vec3 elbow = glm::mix(fork, clump.center, 0.4F) + up * 0.5F;
        tree.tube(curve(fork - up * 0.4F, elbow, clump.center, 3), 0.15F, 0.05F, bark);
    }
}

}  // namespace

void add_tree(const Modeller& ground, Habit habit, const Plant& plant, Random& random) {
    const Modeller tree = ground.turned(up, random.spread(pi));
    Crown crown = habit == Habit::poplar ? poplar_crown() : spreading_crown(random);
    crown.half_leaf_m = 0.175F * plant.leaf_scale;
    crown.leafage = plant.leafage;
    add_crown(tree, crown, random);
    add_wood(tree, crown, habit, random);
}

void add_bush(const Modeller& ground, const Plant& plant, Random& random) {
    Crown crown{
        .center = {0, 0.3F, 0},
        .radii = {1.3F, 0.9F, 1},
        .half_leaf_m = 0.095F * plant.leaf_scale,
        .leafage = plant.leafage,
        .clumps = {{{0, 0.6F, 0}, 0.8F}, {{0.8F, 0.38F, 0.1F}, 0.62F}, {{-0.78F, 0.38F, 0.2F}, 0.64F}}};
    for (Clump& clump : crown.clumps) clump.center += jitter(random, 0.1F);
    add_crown(ground, crown, random);
}

}  // namespace recess::gfx
