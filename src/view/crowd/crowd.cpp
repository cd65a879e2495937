#include "view/crowd/crowd.hpp"

#include "view/crowd/gestures.hpp"

namespace recess::view {
namespace {

/// Calls `show(member, body)` for each onlooker whom the eye is not inside. Those who sit and those who stand
/// each go round their part of the cast, so that no neighbours are twins.
template <class Show>
void for_each_cast(const Audience& audience, const Vec3& eye, Show show) {
    constexpr float nearest_m = 0.9F;
    int seated = 0;
    int standing = 0;
    for (const Audience::Member& member : audience.members()) {
        const int body = member.onlooker.seated ? seated++ % seated_cast
                                                : seated_cast + standing++ % (cast_size - seated_cast);
        if (flat_distance(member.onlooker.position, eye) > nearest_m) show(member, body);
    }
}

}  // namespace

Crowd::Crowd(const gfx::Light& light, gfx::Quality quality) {
    if (gfx::preset_of(quality).cards) {
        CastSheet sheet = cast_sheet(light);
        billboards_.emplace(sheet.image, CastSheet::pixels_per_m);
        pictures_ = std::move(sheet.pictures);
        return;
    }
    const std::vector<gfx::Outfit> outfits = cast_outfits();
    people_.emplace(outfits, quality);
    for (const gfx::Outfit& outfit : outfits)
        rigs_.push_back(skeleton::make_rig(outfit.look.build.proportions()));
}

void Crowd::draw_opaque(const Audience& audience, gfx::Stage& stage) {
    if (!people_) return;
    figures_.clear();
    for_each_cast(audience, stage.camera().position, [&](const Audience::Member& member, int body) {
        figures_.emplace_back(figure_of(member.onlooker, member.mood, rigs_[body])).body = body;
    });
    stage.light_as(gfx::Role::extra);
    people_->draw(figures_, stage.camera());
    stage.light_as(gfx::Role::player);
}

void Crowd::draw_blended(const Audience& audience, const gfx::Viewpoint& view) {
    if (!billboards_) return;
    for_each_cast(audience, view.eye, [&](const Audience::Member& member, int body) {
        // With two frames a gesture, leaning and hopping are what keep a picture alive between them.
        const Mood& mood = member.mood;
        const float lean = 0.04F * (mood.look + mood.beat - 0.5F);
        const CastSheet::Picture& picture = pictures_.at(CastSheet::frame_for(mood), body);
        billboards_->add(picture.part, picture.anchor, member.onlooker.position + up * mood.hop_m, lean,
                         view);
    });
    billboards_->draw(view);
}

}  // namespace recess::view
