#include "games/orbit/view/draw/heavens.hpp"

#include <array>

#include "core/random.hpp"
#include "games/orbit/view/draw/glows.hpp"
#include "gfx/color.hpp"
#include "gfx/gl/state.hpp"
#include "gfx/gl/target.hpp"

namespace recess::orbit {
namespace {

gfx::Mesh scatter_stars() {
    constexpr int stars = 1500;
    constexpr int bright_stars = 60;
    constexpr std::array<std::uint32_t, 4> tints{0xFFFFFF, 0xB8D4FF, 0xFFE3B8, 0xE0C8FF};
    gfx::Batch<gfx::SpriteVertex> batch;
    Random random = Random::stream(8, 0);
    for (int star = 0; star < stars; ++star) {
        const Attitude way({random.bell(1), random.bell(0.75F), random.bell(1)}, up);
        const bool bright = star < bright_stars;
        const float size =
            bright ? random.between(0.004F, 0.0065F) : 0.0022F + 0.0016F * square(random.unit());
        const gfx::Pixel color =
            gfx::to_pixel(shine(gfx::rgb(tints[star % tints.size()]), bright ? 1 : random.between(0.35F, 1)));
        gfx::add_sprite(batch, way.ahead, way.right() * size, way.top * size, color, 1.3F);
        if (!bright) continue;
        gfx::add_sprite(batch, way.ahead, way.right() * size * 4.0F, way.top * 0.002F, color, 1);
        gfx::add_sprite(batch, way.ahead, way.right() * 0.002F, way.top * size * 4.0F, color, 1);
    }
    return batch.to_mesh();
}

}  // namespace

gfx::Image paint_by_shader(glm::ivec2 size) {
    const gfx::FramebufferScope scope;
    const gfx::Target target(size);
    const auto no_vertices = gfx::Handle<gfx::VertexArrayKind>::create();
    target.bind();
    gfx::set_pass(gfx::Pass::filter);
    glBindVertexArray(no_vertices.name());
    glDrawArrays(GL_TRIANGLES, 0, 3);
    return gfx::read_framebuffer(size);
}

Heavens::Heavens(gfx::Quality quality) : stars_(scatter_stars()) {
    const glm::ivec2 size(quality == gfx::Quality::high ? 1024 : 640);
    const gfx::Program painter("orbit/paint_nebula.glsl");
    for (const Vec3& ahead : {Vec3(1, 0, 0), Vec3(-1, 0, 0), Vec3(0, 0, 1), Vec3(0, 0, -1), up, -up}) {
        const Attitude side(ahead, up);
        painter.use();
        painter.set("facing", glm::mat3(side.right(), side.top, ahead));
        sides_.emplace_back(gfx::Painting{ahead - side.right() + side.top, 2.0F * side.right(),
                                          -2.0F * side.top, paint_by_shader(size)},
                            gfx::Filter::linear);
    }
}

void Heavens::draw() const {
    gfx::set_pass(gfx::Pass::backdrop);
    nebula_program_.use();
    for (const gfx::HungPainting& side : sides_) side.draw();
    gfx::set_pass(gfx::Pass::blended);
    star_program_.use();
    stars_.draw();
}

}  // namespace recess::orbit
