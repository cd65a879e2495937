#include "app/front/playground/scenery.hpp"

#include <algorithm>

#include "gfx/gl/state.hpp"

namespace recess::app::playground {
namespace {

gfx::Mesh boundary_mesh() {
    gfx::Batch<gfx::TextureVertex> fan;
    for (const Vec2& corner : boundary)
        fan.vertices.push_back({{corner.x, 0, corner.y}, (corner / half_extent + 1.0F) / 2.0F});
    for (std::uint32_t corner = 2; corner < boundary.size(); ++corner)
        fan.indices.insert(fan.indices.end(), {0, corner, corner - 1});
    return fan.to_mesh();
}

gfx::Filter filter_for(gfx::Quality quality) {
    return quality == gfx::Quality::high ? gfx::Filter::anisotropic : gfx::Filter::linear;
}

}  // namespace

Scenery::Scenery(const LitYard& yard, gfx::Quality quality)
    : ground_(yard.ground.image, filter_for(quality)), ground_shape_(boundary_mesh()) {
    for (const gfx::Painting& sign : yard.signs) signs_.emplace_back(sign, gfx::Filter::mipmap);
    for (const LitYard::Part& part : yard.parts) parts_.push_back({gfx::Prop(part.model), part.motion});
}

void Scenery::draw_opaque(const gfx::Brushes& brushes, const gfx::Camera& camera, float time_s) {
    const glm::mat4 to_world = glm::translate(glm::mat4(1), origin);
    const glm::mat4 to_clip = camera.view_projection();
    showing_.clear();
    for (const auto& [prop, motion] : parts_) {
        const glm::mat4 place = to_world * motion.at(time_s);
        if (!gfx::Frustum(to_clip * place).may_see(prop.bounds)) continue;
        showing_.push_back({&prop, place, length(origin + prop.bounds.center() - camera.position)});
    }
    std::ranges::sort(showing_, {}, &Showing::distance);

    for (const Showing& part : showing_) {
        gfx::set_pass(part.prop->two_sided ? gfx::Pass::two_sided : gfx::Pass::opaque);
        brushes.use_colored(to_clip * part.place, time_s);
        part.prop->faces.draw();
    }
    gfx::set_pass(gfx::Pass::opaque);
    brushes.use_textured(to_clip * to_world);
    for (const gfx::HungPainting& sign : signs_) sign.draw();
    ground_.bind();
    ground_shape_.draw();
}

void Scenery::draw_blended(const gfx::Brushes& brushes) const {
    std::for_each(showing_.rbegin(), showing_.rend(), [&](const Showing& part) {
        brushes.use_wire(part.place);
        part.prop->wires.draw();
    });
}

}  // namespace recess::app::playground
