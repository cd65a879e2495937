#include "games/orbit/view/models/livery.hpp"
#include "games/orbit/view/models/ships.hpp"
#include "gfx/model/modeller.hpp"

namespace recess::orbit {
namespace {

constexpr gfx::Paint cockpit_frame = gfx::paint(0x4A5488);

gfx::Model bonnet() {
    gfx::QuadMesh cage = gfx::QuadMesh::box({0, -1.42F, 2.0F}, {1.25F, 0.5F, 0.9F});
    cage.extrude(gfx::QuadMesh::front, {0, 0.02F, 1.3F}, 0.6F);
    cage.extrude(gfx::QuadMesh::front, {0, 0, 1.1F}, 0.3F);
    gfx::Model model;
    gfx::Modeller(model).smooth(cage.subdivided(), {});
    model.texture = paint_livery(Design::beetle, 512);
    for (const gfx::ModelVertex& vertex : model.vertices)
        model.uvs.push_back(livery_spot(vertex.position * Vec3(1.4F, 1, 0.75F)));
    return model;
}

void add_dial(const gfx::Modeller& panel, const Vec3& centre, float radius, std::uint32_t color) {
    const gfx::Modeller dial = panel.at(centre).turned(gfx::x_axis, -pi / 2 + 0.5F).scaled(radius);
    dial.lathe({}, {{1.25F, -1}, {1.2F, 0.25F}, {1, 0.3F}, {0.95F, 0.1F}}, gfx::paint(0xB8BCD8));
    dial.lathe({}, {{0.95F, 0.1F}, {0.72F, 0.1F}}, gfx::paint(color, 1));
    dial.lathe({}, {{0.72F, 0.1F}, {0, 0.1F}}, gfx::paint(0x14182B, 1));
    dial.at({}, centre.x * 5).box({0, 0.15F, 0.25F}, {0.07F, 0.03F, 0.38F}, gfx::paint(0xFFF8EC, 1));
}

gfx::Model dashboard() {
    gfx::Model model;
    const gfx::Modeller cabin(model);
    gfx::QuadMesh cage = gfx::QuadMesh::box({0, -0.82F, 1.42F}, {0.55F, 0.23F, 0.12F});
    for (const float side : {-1.0F, 1.0F}) {
        const std::size_t face = side > 0 ? gfx::QuadMesh::plus_x : gfx::QuadMesh::minus_x;
        cage.extrude(face, {side * 0.5F, -0.03F, -0.1F});
        cage.extrude(face, {side * 0.6F, 0.1F, -0.5F});
    }
    cabin.smooth(cage, cockpit_frame);
    for (const float side : {-1.0F, 1.0F}) {
        const Vec3 mirror(side, 1, 1);
        const gfx::Path strut =
            gfx::curve(Vec3(1.0F, -0.78F, 1.3F) * mirror, Vec3(1.62F, 0.2F, 1.3F) * mirror,
                       Vec3(0.92F, 0.85F, 1.2F) * mirror, 16);
        cabin.solid_tube(strut, 0.026F, cockpit_frame);
        gfx::Path neon = strut;
        for (Vec3& point : neon) point += Vec3(-0.03F, 0, -0.012F) * mirror;
        cabin.solid_tube(neon, 0.006F, gfx::paint(0x3DE0FF, 1));
        add_dial(cabin, Vec3(0.27F, -0.655F, 1.28F) * mirror, 0.045F, side > 0 ? 0x3DE0FF : 0xFFD166);
        add_dial(cabin, Vec3(0.41F, -0.668F, 1.27F) * mirror, 0.035F, side > 0 ? 0xFF4F9A : 0x2ECC71);
    }
    for (int key = -2; key <= 2; ++key) {
        cabin.box({0.065F * static_cast<float>(key), -0.665F, 1.3F}, {0.024F, 0.012F, 0.02F},
                  gfx::paint(key % 2 == 0 ? 0x3DE0FF : 0xFFD166, 0.8F), 0.006F);
    }
    return model;
}

}  // namespace

std::vector<gfx::Model> model_cockpit() {
    return {dashboard(), bonnet()};
}

}  // namespace recess::orbit
