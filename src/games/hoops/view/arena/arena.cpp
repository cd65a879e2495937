#include "games/hoops/view/arena/arena.hpp"

#include "games/hoops/view/arena/flourishes.hpp"
#include "games/hoops/view/arena/goal.hpp"
#include "games/hoops/view/arena/onlookers.hpp"
#include "games/hoops/view/arena/venue.hpp"
#include "gfx/gl/driver.hpp"
#include "gfx/scenery/birds.hpp"
#include "view/crowd/crowd.hpp"

namespace recess::hoops {

struct Arena::Parts {
    Parts(const Setup& setup, gfx::Quality quality, gfx::BakedScene scene)
        : stage(scene.light, quality, scene.shade),
          goals{Goal(setup, 0, {scene.light, scene.sky}, gfx::detail_for(quality)),
                Goal(setup, 1, {scene.light, scene.sky}, gfx::detail_for(quality))},
          particles(scene.light),
          audience(place_onlookers(CourtPlan(setup.court.cage))),
          crowd(scene.light, quality),
          set(std::move(scene), quality),
          has_birds(setup.court.scenery == Scenery::park) {}

    void draw_birds() {
        birds.clear();
        gfx::add_birds(birds, time_s);
        brushes.use_wire();
        birds.draw();
    }

    gfx::Stage stage;
    gfx::Brushes brushes;
    std::array<Goal, 2> goals;
    gfx::Particles particles;
    view::Audience audience;
    view::Crowd crowd;
    gfx::Set set;
    bool has_birds;
    gfx::StreamedBatch<gfx::WireVertex> birds;
    float time_s = 0;
    const gfx::Shadows* shadows = nullptr;
};

Arena::Arena(const Setup& setup, gfx::Quality quality)
    : parts_(std::make_unique<Parts>(setup, quality, baked_venue(setup.court, quality))) {}

Arena::~Arena() = default;

void Arena::update(const Moment& moment, const Vec3& ball) {
    parts_->time_s = moment.time_s;
    for (Goal& goal : parts_->goals) goal.update(moment, ball);
    add_flourishes(parts_->particles, moment);
    stir_onlookers(parts_->audience, moment, ball);
}

void Arena::begin(const gfx::Camera& camera, const gfx::Shadows& shadows, float render_scale) {
    parts_->shadows = &shadows;
    parts_->stage.begin(camera, shadows, parts_->time_s, render_scale);
}

void Arena::finish(gfx::Guest* guest) {
    Parts& parts = *parts_;
    const gfx::Viewpoint view(parts.stage.camera());
    gfx::start_shading();
    if (guest != nullptr) guest->draw_opaque(parts.brushes, parts.stage.camera());
    for (const Goal& goal : parts.goals) goal.draw_opaque(parts.brushes, view);
    parts.crowd.draw_opaque(parts.audience, parts.stage);
    parts.particles.draw_opaque(parts.brushes, view);

    parts.set.draw_backdrop(parts.brushes, view, *parts.shadows, parts.time_s);
    gfx::start_shading();
    if (parts.has_birds) parts.draw_birds();
    parts.crowd.draw_blended(parts.audience, view);
    parts.set.draw_veils(parts.brushes, view);
    for (Goal& goal : parts.goals) goal.draw_blended(parts.brushes, view);
    parts.particles.draw_blended(parts.brushes, view);
    if (guest != nullptr) guest->draw_blended(parts.brushes, parts.stage.camera());
    parts.stage.finish();
}

}  // namespace recess::hoops
