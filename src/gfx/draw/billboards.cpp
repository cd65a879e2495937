#include "gfx/draw/billboards.hpp"

#include <algorithm>
#include <array>
#include <functional>

#include "gfx/gl/state.hpp"

namespace recess::gfx {

Billboards::Billboards(const Image& sheet, float pixels_per_m)
    : sheet_(sheet, Filter::mipmap),
      pixels_per_m_(pixels_per_m),
      quad_({Attribute::float2}, std::array<Vec2, 4>{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}},
            std::array<std::uint32_t, 6>{0, 1, 2, 0, 2, 3}) {
    quad_.make_instanced(Instance::layout);
    // Blending two levels would double the fetches, for pictures too small to show it.
    sheet_.bind();
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
}

void Billboards::add(const PixelBox& part, Vec2 anchor, const Vec3& foot, float lean, const Viewpoint& view) {
    const auto in_metres = [&](Vec2 pixel) { return (pixel - anchor) * Vec2(1, -1) / pixels_per_m_; };
    const glm::vec4 metres{in_metres(part.low), in_metres(part.high)};
    const Vec3 reach = Vec3(1, 0, 1) * std::max(-metres.x, metres.z);
    if (!view.frustum.may_see({foot - reach, foot + reach + up * metres.y})) return;
    const Vec2 size(sheet_.size());
    showing_.push_back({foot, lean, metres, {Vec2(part.low) / size, Vec2(part.high) / size}});
}

void Billboards::draw(const Viewpoint& view) {
    std::ranges::sort(showing_, std::greater{},
                      [&](const Instance& one) { return flat_distance(one.foot, view.eye); });
    set_pass(Pass::blended);
    glDepthMask(GL_TRUE);
    program_.use();
    sheet_.bind();
    quad_.draw_instances(showing_);
    showing_.clear();
    set_pass(Pass::blended);
}

}  // namespace recess::gfx
