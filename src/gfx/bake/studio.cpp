#include "gfx/bake/studio.hpp"

#include <glm/gtc/matrix_inverse.hpp>

#include "gfx/gl/state.hpp"

namespace recess::gfx {
namespace {

/// An off-centre perspective whose picture is exactly the frame.
glm::mat4 through(const CardFrame& frame, const Vec3& eye) {
    constexpr float near_m = 1;
    constexpr float far_m = 1200;
    const glm::mat4 to_plane = glm::affineInverse(frame.placement());
    const Vec3 from(to_plane * glm::vec4(eye, 1));
    const Vec2 low = (frame.low - Vec2(from)) * (near_m / from.z);
    const Vec2 high = (frame.high - Vec2(from)) * (near_m / from.z);
    return glm::translate(glm::frustum(low.x, high.x, low.y, high.y, near_m, far_m), -from) * to_plane;
}

}  // namespace

CardPicture Studio::shoot(const CardFrame& frame, const Vec3& eye, float pixels_per_m,
                          const Subject& subject) {
    constexpr float halvable = 4;
    const glm::ivec2 size(glm::ceil((frame.high - frame.low) * pixels_per_m / halvable) * (2 * halvable));
    const glm::ivec2 room = target_ ? target_->size() : glm::ivec2(0);
    if (size.x > room.x || size.y > room.y) target_.emplace(glm::max(size, room));

    const FramebufferScope scope;
    target_->bind();
    glViewport(0, 0, size.x, size.y);
    glScissor(0, 0, size.x, size.y);
    glEnable(GL_SCISSOR_TEST);
    set_pass(Pass::opaque);
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glDisable(GL_SCISSOR_TEST);
    subject(through(frame, eye));
    return {frame, halved(read_framebuffer(size))};
}

CardFrame frame_for(const LitModel& model, Mount mount, const Vec3& eye) {
    CardFrame frame{.mount = mount, .foot = flat(model.bounds.center())};
    frame.yaw = yaw_of(eye - frame.foot);
    if (mount == Mount::fixed) {
        frame.yaw = std::round(frame.yaw / (pi / 2)) * (pi / 2);
        // It stands at the trunks and not at the tips of the branches, which leaves the ground under them
        // free.
        constexpr float overhang_m = 5;
        const float half_depth = dot(glm::abs(heading(frame.yaw)), model.bounds.half());
        frame.foot += heading(frame.yaw) * std::max(half_depth - overhang_m, 0.0F);
    }

    const glm::mat4 to_plane = glm::affineInverse(frame.placement());
    const Vec3 from(to_plane * glm::vec4(eye, 1));
    constexpr float border_m = 0.1F;
    Bounds seen;
    for (const ColorVertex& vertex : model.faces.vertices) {
        const Vec3 sight = Vec3(to_plane * glm::vec4(vertex.position, 1)) - from;
        seen.include(from - sight * (from.z / sight.z), border_m);
    }
    frame.low = {seen.low.x, std::max(seen.low.y, 0.0F)};
    frame.high = seen.high;
    return frame;
}

}  // namespace recess::gfx
