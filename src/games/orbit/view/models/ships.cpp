#include "games/orbit/view/models/ships.hpp"

#include <array>

#include "games/orbit/view/models/livery.hpp"
#include "gfx/model/modeller.hpp"

namespace recess::orbit {
namespace {

using gfx::QuadMesh;

/// One extrusion of a face. Its offset is for the ship's left side, and is mirrored for the right.
struct Pull {
    Vec3 offset{};
    Vec3 scale{1};
};

using Pulls = std::vector<Pull>;

struct Blueprint {
    Vec3 half{};  ///< Of the box that it starts as.
    Pulls nose;
    Pulls tail;
    Pulls wing;
    Pulls fin;  ///< From the top of the tail.
    Vec3 canopy{};
    Vec3 canopy_radii{};
    std::uint32_t glass = 0x7CE4FF;
    std::vector<Nozzle> engines;  ///< One that is off the keel has a twin.
    Vec3 lamp{};                  ///< At a wing's tip.
};

Blueprint dart_blueprint() {
    return {.half = {0.85F, 0.55F, 1.1F},
            .nose = {{{0, -0.05F, 1.2F}, {0.8F, 0.85F, 1}}, {{0, -0.2F, 1.9F}, {0.3F, 0.3F, 1}}},
            .tail = {{{0, 0.05F, -1.2F}, {0.8F, 0.9F, 1}}, {{0, 0, -0.4F}, {0.7F, 0.7F, 1}}},
            .wing = {{{0.45F, -0.1F, -0.2F}, {1, 0.4F, 1}},
                     {{1.7F, -0.1F, -1.2F}, {1, 0.6F, 0.55F}},
                     {{0.3F, 0.1F, -0.2F}, {1, 1, 0.95F}},
                     {{0.35F, 0.85F, -0.7F}, {1, 0.8F, 0.45F}}},
            .fin = {{{0, 0.2F, -0.1F}, {0.2F, 1, 0.95F}}, {{0, 1.3F, -1.0F}, {0.6F, 1, 0.5F}}},
            .canopy = {0, 0.42F, 0.75F},
            .canopy_radii = {0.5F, 0.52F, 1.15F},
            .engines = {{{0.85F, 0.02F, -2.7F}, 0.46F}},
            .lamp = {3.5F, 0.6F, -2.25F}};
}

Blueprint beetle_blueprint() {
    return {.half = {1.25F, 0.95F, 1.0F},
            .nose = {{{0, -0.1F, 1.3F}, {0.9F, 0.85F, 1}}, {{0, -0.2F, 0.9F}, {0.55F, 0.5F, 1}}},
            .tail = {{{0, 0.1F, -1.1F}, {0.7F, 0.7F, 1}}, {{0, 0.15F, -0.9F}, {0.5F, 0.5F, 1}}},
            .wing = {{{0.3F, -0.1F, -0.1F}, {1, 0.3F, 0.95F}},
                     {{1.2F, -0.05F, -0.2F}, {1, 0.8F, 0.9F}},
                     {{0.9F, 0.1F, -0.2F}, {1, 0.6F, 0.6F}}},
            .fin = {{{0, 0.25F, -0.2F}, {0.2F, 1, 1}},
                    {{0, 0.7F, -0.6F}, {0.8F, 1, 0.8F}},
                    {{0, 0.06F, 0}, {9, 1, 1}},
                    {{0, 0.2F, -0.1F}, {1, 1, 1}}},
            .canopy = {0, 0.7F, 0.8F},
            .canopy_radii = {0.75F, 0.72F, 0.95F},
            .engines = {{{2.55F, -0.1F, -1.9F}, 0.7F}},
            .lamp = {3.5F, -0.05F, -0.5F}};
}

Blueprint manta_blueprint() {
    return {.half = {0.9F, 0.5F, 1.4F},
            .nose = {{{0, -0.05F, 0.9F}, {0.85F, 0.8F, 1}}, {{0, -0.15F, 1.0F}, {0.45F, 0.35F, 1}}},
            .tail = {{{0, 0, -0.9F}, {0.85F, 0.9F, 1}}, {{0, 0, -0.3F}, {0.8F, 0.8F, 1}}},
            .wing = {{{0.6F, 0.15F, -0.2F}, {1, 0.55F, 1.15F}},
                     {{1.2F, 0.35F, -0.4F}, {1, 0.55F, 0.68F}},
                     {{0.8F, -0.4F, -0.2F}, {1, 0.8F, 0.7F}},
                     {{0.35F, -0.8F, -0.7F}, {1, 0.7F, 0.4F}}},
            .fin = {{{0, 0.2F, 0}, {0.2F, 1, 1}}, {{0, 0.75F, -0.9F}, {0.6F, 1, 0.6F}}},
            .canopy = {0, 0.36F, 1.0F},
            .canopy_radii = {0.58F, 0.48F, 1.0F},
            .engines = {{{0, 0, -2.9F}, 0.52F}, {{1.3F, 0.05F, -2.3F}, 0.33F}},
            .lamp = {3.7F, -0.55F, -1.4F}};
}

Blueprint raider_blueprint() {
    return {.half = {0.95F, 0.8F, 0.9F},
            .nose = {{{0, -0.1F, 0.9F}, {0.8F, 0.7F, 1}}, {{0, -0.5F, 1.2F}, {0.15F, 0.15F, 1}}},
            .tail = {{{0, 0, -1.2F}, {0.8F, 0.8F, 1}}, {{0, 0, -0.3F}, {0.8F, 0.8F, 1}}},
            .wing = {{{0.5F, 0.2F, -0.4F}, {1, 0.4F, 1}},
                     {{1.4F, 0.9F, -0.5F}, {1, 1, 1.1F}},
                     {{0.9F, -0.8F, 1.0F}, {1, 1, 0.9F}},
                     {{0.1F, -1.5F, 2.9F}, {1, 0.3F, 0.1F}}},
            .fin = {{{0, 0.2F, 0}, {0.3F, 1, 1}}, {{0, 1.9F, -1.2F}, {0.2F, 1, 0.1F}}},
            .canopy = {0, 0.42F, 1.15F},
            .canopy_radii = {0.58F, 0.36F, 0.7F},
            .glass = 0xFFD23C,
            .engines = {{{0, 0, -2.7F}, 0.66F}},
            .lamp = {2.8F, 1.05F, -0.8F}};
}

/// Returns the first wall of the first extrusion.
std::size_t pull_face(QuadMesh& cage, std::size_t face, const Pulls& pulls, float side = 1) {
    const std::size_t first_wall = cage.faces.size();
    for (const Pull& pull : pulls) {
        cage.extrude(face, pull.offset * Vec3(side, 1, 1));
        const Vec3 centre = cage.center_of(face);
        for (const std::uint32_t corner : cage.faces[face])
            cage.points[corner] = centre + (cage.points[corner] - centre) * pull.scale;
    }
    return first_wall;
}

gfx::Model hull_of(const Blueprint& blueprint, gfx::Detail detail) {
    QuadMesh cage = QuadMesh::box({}, blueprint.half);
    pull_face(cage, QuadMesh::front, blueprint.nose);
    const std::size_t tail = pull_face(cage, QuadMesh::back, blueprint.tail);
    pull_face(cage, cage.wall_facing(tail, up), blueprint.fin);
    pull_face(cage, QuadMesh::plus_x, blueprint.wing);
    pull_face(cage, QuadMesh::minus_x, blueprint.wing, -1);
    gfx::Model hull;
    hull.detail = detail;
    gfx::Modeller(hull).smooth(cage, {});
    for (const gfx::ModelVertex& vertex : hull.vertices) hull.uvs.push_back(livery_spot(vertex.position));
    return hull;
}

void add_engine(const gfx::Modeller& trim, const Nozzle& nozzle) {
    const gfx::Modeller pod = trim.at(nozzle.position).turned(gfx::x_axis, pi / 2).scaled(nozzle.radius);
    pod.lathe({}, {{0, 0.2F}, {0.76F, 0.2F}}, gfx::paint(0xFFF4D8, 1));
    pod.lathe({}, {{0.74F, 0.25F}, {0.8F, 0}, {1, 0.05F}, {1.08F, 0.8F}}, gfx::paint(0x39406B));
    pod.lathe({}, {{1.08F, 0.8F}, {1.16F, 0.9F}, {1.16F, 2.6F}, {0.95F, 3.7F}}, gfx::paint(0xE8E4EE));
    pod.lathe({}, {{0.95F, 3.7F}, {0.6F, 4.2F}, {0, 4.5F}}, gfx::paint(0x39406B));
}

}  // namespace

ShipModel model_ship(Design design, gfx::Detail detail) {
    constexpr std::array blueprints{dart_blueprint, beetle_blueprint, manta_blueprint, raider_blueprint};
    const Blueprint blueprint = blueprints[static_cast<std::size_t>(design)]();
    ShipModel ship{{hull_of(blueprint, detail), {}}, blueprint.engines};
    ship.parts[0].texture = paint_livery(design, detail == gfx::Detail::fine ? 512 : 64);
    for (const Nozzle& engine : blueprint.engines) {
        if (engine.position.x != 0) ship.nozzles.push_back({engine.position * Vec3(-1, 1, 1), engine.radius});
    }

    ship.parts[1].detail = detail;
    const gfx::Modeller trim(ship.parts[1]);
    trim.orb(blueprint.canopy, blueprint.canopy_radii, trim.fine() ? 9 : 3,
             [&](const Vec3& position, const Vec3& normal) {
                 return gfx::ModelVertex{
                     position, normal,
                     gfx::paint(blueprint.glass, 0.7F) * mix(0.1F, 1.5F, ramp(0.2F, 1, normal.y))};
             });
    for (const Nozzle& nozzle : ship.nozzles) add_engine(trim, nozzle);
    for (const float side : {-1.0F, 1.0F})
        trim.orb(blueprint.lamp * Vec3(side, 1, 1), {0.12F, 0.12F, 0.3F}, gfx::paint(0xFFF4D8, 1), 3);
    return ship;
}

}  // namespace recess::orbit
