#include "gfx/draw/netting.hpp"

namespace recess::gfx {

Netting::Netting(std::vector<NettingPanel> panels, Quality quality)
    : panels_(std::move(panels)), reach_m_(quality == Quality::high ? 26 : 12) {
    program_.use();
    program_.set("reach_m", reach_m_);
    if (!panels_.empty()) program_.set("color", panels_.front().color);
}

void Netting::draw(const Viewpoint& view) {
    batch_.clear();
    for (const NettingPanel& panel : panels_) {
        const Vec3& low = panel.low;
        const Vec3& high = panel.high;
        const Bounds bounds{glm::min(low, high), glm::max(low, high)};
        const Vec3 nearest = glm::clamp(view.eye, bounds.low, bounds.high);
        if (flat_distance(nearest, view.eye) > reach_m_ || !view.frustum.may_see(bounds)) continue;
        const Vec3 along = direction_of(flat(high - low));
        const auto corner = [&](const Vec3& end, float height) {
            return TextureVertex{flat(end) + up * height, {dot(end, along), height}};
        };
        batch_.quad(corner(low, low.y), corner(high, low.y), corner(high, high.y), corner(low, high.y));
    }
    program_.use();
    batch_.draw();
}

}  // namespace recess::gfx
