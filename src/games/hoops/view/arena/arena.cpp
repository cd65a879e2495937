#include "games/hoops/view/arena/arena.hpp"

#include <deque>
#include <optional>
#include <string>
#include <utility>

#include "games/hoops/view/arena/flourishes.hpp"
#include "games/hoops/view/arena/goal.hpp"
#include "games/hoops/view/arena/machines/machines.hpp"
#include "games/hoops/view/arena/machines/wind_streaks.hpp"
#include "games/hoops/view/arena/onlookers.hpp"
#include "games/hoops/view/arena/props.hpp"
#include "games/hoops/view/arena/venue.hpp"
#include "games/hoops/view/challenges/apparatus.hpp"
#include "gfx/bake/background_bake.hpp"
#include "gfx/bake/bake.hpp"
#include "gfx/gl/driver.hpp"
#include "gfx/scenery/birds.hpp"
#include "view/crowd/crowd.hpp"

namespace recess::hoops {

struct Arena::Parts {
    Parts(const Court& court, gfx::Quality quality, gfx::BakedScene scene)
        : lighting{scene.light, scene.sky},
          detail(gfx::detail_for(quality)),
          stage(scene.light, quality, scene.shade),
          apparatus(lighting),
          particles(scene.light),
          audience(place_onlookers(CourtPlan(court.cage))),
          crowd(scene.light, quality),
          set(std::move(scene), quality),
          has_birds(court.scenery == Scenery::park && court.light != Daylight::night) {}

    /// Builds what the scenery leaves out.
    void fit_out(const Setup& setup, bool draft) {
        const Court& court = setup.court;
        goals.clear();
        for (int end = 0; end < std::ssize(court.hoops); ++end)
            goals.emplace_back(setup, end, lighting, detail, draft);
        machines.emplace(setup, lighting);
        if (!draft) return;
        // With no shadows to fall in, a prop at night would be lost without some of the floodlights.
        gfx::VertexLight brighter = lighting;
        brighter.light.on_scenery = glm::max(lighting.light.on_scenery, 0.45F);
        props.place(court.props, brighter, detail);
    }

    void draw_birds() {
        birds.clear();
        gfx::add_birds(birds, time_s);
        brushes.use_wire();
        birds.draw();
    }

    gfx::VertexLight lighting;
    gfx::Detail detail;
    gfx::Stage stage;
    gfx::Brushes brushes;
    std::deque<Goal> goals;
    std::optional<Machines> machines;
    LooseProps props;
    Apparatus apparatus;
    WindStreaks streaks;
    gfx::Particles particles;
    view::Audience audience;
    view::Crowd crowd;
    gfx::Set set;
    bool has_birds;
    gfx::StreamedBatch<gfx::WireVertex> birds;
    float time_s = 0;
    const gfx::Shadows* shadows = nullptr;
};

struct Arena::Redrafting {
    Setup wanted;
    std::string built_key;  ///< Of the venue that is shown; empty if its baskets and props are baked in.
    float rested_s = 0;
    bool drawn = false;  ///< Since the last update.
    std::optional<gfx::BackgroundBake> bake;
    Court baking;
};

Arena::Arena(const Setup& setup, gfx::Quality quality, bool draft)
    : quality_(quality),
      parts_(std::make_unique<Parts>(
          setup.court, quality,
          draft ? gfx::bake(draft_venue(setup.court, quality))
                : baked_venue(setup.court, quality, setup.clubs.empty() ? Livery::stock : Livery::neutral))) {
    parts_->fit_out(setup, draft);
    if (!draft) return;
    redrafting_ = std::make_unique<Redrafting>();
    redrafting_->wanted = setup;
    redrafting_->built_key = venue_key(setup.court);
}

Arena::~Arena() = default;

void Arena::redraft(const Setup& setup) {
    if (!redrafting_) redrafting_ = std::make_unique<Redrafting>();
    if (venue_key(setup.court) != venue_key(redrafting_->wanted.court)) redrafting_->rested_s = 0;
    redrafting_->wanted = setup;
    parts_->fit_out(setup, true);
}

bool Arena::catching_up() const {
    return redrafting_ &&
           (redrafting_->bake || redrafting_->built_key != venue_key(redrafting_->wanted.court));
}

void Arena::catch_up() {
    constexpr float rest_s = 0.3F;
    Redrafting& draft = *redrafting_;
    if (!draft.bake) {
        if (draft.rested_s < rest_s) return;
        draft.baking = draft.wanted.court;
        draft.bake.emplace(
            [court = draft.baking, quality = quality_] { return draft_venue(court, quality); });
    }
    std::optional<gfx::BakedScene> scene = draft.bake->advance();
    if (!scene) return;
    draft.bake.reset();
    draft.built_key = venue_key(draft.baking);
    parts_ = std::make_unique<Parts>(draft.baking, quality_, std::move(*scene));
    parts_->fit_out(draft.wanted, true);
}

void Arena::update(const Moment& moment, const Vec3& ball) {
    if (redrafting_) {
        redrafting_->rested_s += moment.real_delta_s;
        // Nothing is baked for frames that nobody sees.
        if (std::exchange(redrafting_->drawn, false) && catching_up()) catch_up();
    }
    parts_->time_s = moment.time_s;
    for (Goal& goal : parts_->goals) goal.update(moment, ball);
    parts_->machines->update(moment);
    parts_->apparatus.update(moment);
    parts_->streaks.update(moment);
    add_flourishes(parts_->particles, moment);
    stir_onlookers(parts_->audience, moment, ball);
}

void Arena::begin(const gfx::Camera& camera, const gfx::Shadows& shadows, float render_scale) {
    if (redrafting_) redrafting_->drawn = true;
    parts_->shadows = &shadows;
    parts_->stage.begin(camera, shadows, parts_->time_s, render_scale);
}

void Arena::finish(gfx::Guest* guest) {
    Parts& parts = *parts_;
    const gfx::Viewpoint view(parts.stage.camera());
    gfx::start_shading();
    if (guest != nullptr) guest->draw_opaque(parts.brushes, parts.stage.camera());
    for (const Goal& goal : parts.goals) goal.draw_opaque(parts.brushes, view);
    parts.props.draw_opaque(parts.brushes, view);
    parts.machines->draw_opaque(parts.brushes, view);
    parts.apparatus.draw_opaque(parts.brushes, view);
    parts.crowd.draw_opaque(parts.audience, parts.stage);
    parts.particles.draw_opaque(parts.brushes, view);

    parts.set.draw_backdrop(parts.brushes, view, *parts.shadows, parts.time_s);
    gfx::start_shading();
    if (parts.has_birds) parts.draw_birds();
    parts.crowd.draw_blended(parts.audience, view);
    parts.set.draw_veils(parts.brushes, view);
    for (Goal& goal : parts.goals) goal.draw_blended(parts.brushes, view);
    parts.props.draw_blended(parts.brushes);
    parts.machines->draw_blended(parts.brushes);
    parts.apparatus.draw_blended(parts.brushes);
    parts.streaks.draw(parts.brushes);
    parts.particles.draw_blended(parts.brushes, view);
    if (guest != nullptr) guest->draw_blended(parts.brushes, parts.stage.camera());
    parts.stage.finish();
}

}  // namespace recess::hoops
