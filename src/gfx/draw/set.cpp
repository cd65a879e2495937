#include "gfx/draw/set.hpp"

#include <algorithm>

#include "gfx/gl/state.hpp"

namespace recess::gfx {

Set::Set(BakedScene scene, Quality quality)
    : ground_(scene.ground, scene.markings, quality),
      heavens_(scene.sky, scene.light.to_sun, scene.clouds),
      netting_(std::move(scene.netting), quality),
      glare_(std::move(scene.lamps)),
      flags_(std::move(scene.flags)),
      enclosure_(scene.enclosure),
      has_horizon_(preset_of(quality).cards) {
    for (const Painting& mural : scene.murals) murals_.emplace_back(mural, preset_of(quality).filter);
    for (const Painting& sign : scene.signs) signs_.emplace_back(sign, preset_of(quality).filter);
    for (const LitModel& prop : scene.props) props_.emplace_back(prop);
    for (CardPicture& card : scene.cards) cards_.emplace_back(std::move(card));
}

void Set::draw_backdrop(const Brushes& brushes, const Viewpoint& view, const Shadows& shadows, float time_s) {
    const bool enclosed = enclosure_.contains(view.eye);
    choose_what_shows(view, enclosed);
    draw_opaque(brushes, view, shadows, time_s);
    const glm::mat4 about_eye = glm::translate(view.to_clip, view.eye);
    heavens_.draw_sky(brushes, about_eye, has_horizon_ && enclosed ? full_horizon : -pi / 2);
    heavens_.draw_clouds(brushes, about_eye);
    queue_.draw_edges(brushes);
    ground_.draw_blended(brushes, shadows);
    queue_.clear();
}

void Set::choose_what_shows(const Viewpoint& view, bool enclosed) {
    for (const Card& card : cards_) {
        if (!enclosed || !card.frame().behind_roofs) queue_.add(card, view);
    }
    showing_.clear();
    for (const Prop& prop : props_) {
        if (view.frustum.may_see(prop.bounds)) showing_.push_back(&prop);
    }
    std::ranges::sort(showing_, {},
                      [&](const Prop* prop) { return length(prop->bounds.center() - view.eye); });
}

void Set::draw_opaque(const Brushes& brushes, const Viewpoint& view, const Shadows& shadows, float time_s) {
    set_pass(Pass::opaque);
    brushes.use_textured(view.to_clip);
    for (const HungPainting& mural : murals_) mural.draw();

    brushes.use_colored(view.to_clip, time_s);
    for (const bool two_sided : {false, true}) {
        set_pass(two_sided ? Pass::two_sided : Pass::opaque);
        for (const Prop* prop : showing_) {
            if (prop->two_sided == two_sided && !prop->texture) prop->faces.draw();
        }
    }
    for (const Prop* prop : showing_) {
        if (!prop->texture) continue;
        brushes.use_tinted(view.to_clip);
        prop->texture->bind();
        prop->faces.draw();
    }
    flags_.draw(view, time_s);
    ground_.draw_opaque(brushes, view, shadows);
    queue_.draw_solid(brushes);
}

void Set::draw_veils(const Brushes& brushes, const Viewpoint& view) {
    netting_.draw(view);
    brushes.use_wire();
    std::for_each(showing_.rbegin(), showing_.rend(), [](const Prop* prop) { prop->wires.draw(); });
    brushes.use_textured(view.to_clip);
    for (const HungPainting& sign : signs_) sign.draw();
    glare_.draw(brushes, view);
}

}  // namespace recess::gfx
