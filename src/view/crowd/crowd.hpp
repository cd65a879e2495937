#pragma once

#include <optional>
#include <vector>

#include "gfx/draw/billboards.hpp"
#include "gfx/people/people.hpp"
#include "gfx/stage/stage.hpp"
#include "view/crowd/cast.hpp"

namespace recess::view {

/// Draws an audience: as skinned people, or as their pictures on a preset with cards. Call both functions
/// each frame, and the one that does not suit the preset does nothing.
class Crowd {
public:
    Crowd(const gfx::Light& light, gfx::Quality quality);

    void draw_opaque(const Audience& audience, gfx::Stage& stage);
    void draw_blended(const Audience& audience, const gfx::Viewpoint& view);

private:
    std::optional<gfx::People> people_;
    std::vector<skeleton::Rig> rigs_;
    std::vector<gfx::Figure> figures_;

    std::optional<gfx::Billboards> billboards_;
    gfx::Grid<CastSheet::Picture> pictures_;
};

}  // namespace recess::view
