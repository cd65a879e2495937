#include "games/trail/view/draw/panorama.hpp"

#include "core/random.hpp"
#include "gfx/gl/state.hpp"
#include "gfx/gl/target.hpp"
#include "gfx/model/paths.hpp"

namespace recess::trail {
namespace {

/// Far more than the Earth's, to leave some sky in a picture that looks down at a road.
constexpr float horizon_dip = 0.24F;

/// Clouds of about one height, evenly round the compass. Angles are from the horizon.
struct CloudBank {
    int count = 0;
    float lowest = 0;
    float highest = 0;
    float height = 0;  ///< As an angle.
    float veil = 0;
};

/// The farthest first.
constexpr std::array cloud_banks{
    CloudBank{10, 0.2F, 0.5F, 0.13F, 0.08F},       CloudBank{11, -0.05F, -0.03F, 0.2F, 0.14F},
    CloudBank{60, -0.055F, -0.035F, 0.075F, 0.3F}, CloudBank{52, -0.1F, -0.06F, 0.07F, 0.22F},
    CloudBank{28, -0.17F, -0.11F, 0.085F, 0.14F},  CloudBank{15, -0.3F, -0.19F, 0.1F, 0.08F},
    CloudBank{9, -0.62F, -0.34F, 0.13F, 0.03F}};

std::vector<Standee> far_clouds() {
    std::vector<Standee> clouds;
    Random random = Random::stream(5, 0);
    float distance = 500;
    for (const CloudBank& bank : cloud_banks) {
        distance -= 35;
        for (int index = 0; index < bank.count; ++index) {
            const float yaw =
                2 * pi * (static_cast<float>(index) + random.unit()) / static_cast<float>(bank.count);
            const float low = random.unit();
            const float away = distance - 30 * low;
            const float height = away * bank.height * random.between(0.65F, 1.25F);
            clouds.push_back(
                {.cutout = cloud_cutout(random.next()),
                 .foot = look_direction(yaw, mix(bank.highest, bank.lowest, low) - horizon_dip) * away,
                 .size = {height * random.between(1, 1.35F), height},
                 .veil = bank.veil,
                 .lean = 1});
        }
    }
    return clouds;
}

}  // namespace

Panorama::Panorama(const Cutouts& cutouts, gfx::Quality quality) {
    const glm::ivec2 size(quality == gfx::Quality::high ? 1792 : 1280);
    const gfx::FramebufferScope scope;
    const gfx::Target target(size);
    const gfx::Program land("trail/land.glsl");
    const auto no_vertices = gfx::Handle<gfx::VertexArrayKind>::create();
    std::vector<Standee> clouds = far_clouds();
    target.bind();
    for (const Vec3& ahead : {Vec3(1, 0, 0), Vec3(-1, 0, 0), Vec3(0, 0, 1), Vec3(0, 0, -1), up, -up}) {
        const Vec3 top = ahead.y == 0 ? up : Vec3(0, 0, 1);
        const Vec3 right = cross(ahead, top);
        gfx::set_pass(gfx::Pass::filter);
        land.use();
        land.set("facing", glm::mat3(right, top, ahead));
        land.set("dip", horizon_dip);
        glBindVertexArray(no_vertices.name());
        glDrawArrays(GL_TRIANGLES, 0, 3);
        gfx::set_pass(gfx::Pass::overlay);
        cutouts.draw(clouds, glm::perspective(pi / 2, 1.0F, 1.0F, 900.0F) * glm::lookAt(Vec3(0), ahead, top),
                     {}, 2.0F / static_cast<float>(size.y));
        sides_.emplace_back(
            gfx::Painting{ahead - right + top, 2.0F * right, -2.0F * top, gfx::read_framebuffer(size)},
            quality == gfx::Quality::low ? gfx::Filter::nearest : gfx::Filter::linear);
    }
}

void Panorama::draw(const gfx::Brushes& brushes, const gfx::Viewpoint& view) const {
    // Its depth is the farthest, whatever its size, and it takes nothing from where the eye is.
    constexpr float farthest = 0.99999F;
    glm::mat4 to_clip = view.to_clip;
    to_clip[3] = {};
    for (int axis = 0; axis < 3; ++axis) to_clip[axis].z = to_clip[axis].w * farthest;
    gfx::set_pass(gfx::Pass::backdrop);
    brushes.use_textured(to_clip);
    for (const gfx::HungPainting& side : sides_) side.draw();
}

}  // namespace recess::trail
