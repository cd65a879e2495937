#include "gfx/draw/flags.hpp"

#include "gfx/gl/state.hpp"
#include "gfx/model/paths.hpp"
#include "gfx/scenery/wind.hpp"

namespace recess::gfx {
namespace {

struct ClothVertex {
    static constexpr Layout layout{Attribute::float2};
    Vec2 spot;  ///< From the pole to the tip, and from the upper edge to the lower.
};

Mesh flag_cloth() {
    constexpr int folds = 14;
    Batch<ClothVertex> cloth;
    for (int fold = 0; fold <= folds; ++fold) {
        cloth.strip({{fraction(fold, folds), 0}}, {{fraction(fold, folds), 1}}, fold > 0);
    }
    return cloth.to_mesh();
}

}  // namespace

Flags::Flags(std::vector<Flag> flags) : flags_(std::move(flags)), cloth_(flag_cloth()) {
    cloth_.make_instanced(Flag::layout);
}

void Flags::draw(const Viewpoint& view, float time_s) {
    showing_.clear();
    for (const Flag& flag : flags_) {
        if (view.frustum.may_see({flag.top - 1.3F * flag.length, flag.top + flag.length}))
            showing_.push_back(flag);
    }
    set_pass(Pass::two_sided);
    program_.use();
    program_.set("gust", gust_at(time_s));
    program_.set("downwind", downwind);
    cloth_.draw_instances(showing_);
}

}  // namespace recess::gfx
