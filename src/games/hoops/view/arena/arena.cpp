#include "games/hoops/view/arena/arena.hpp"

#include "games/hoops/view/arena/flourishes.hpp"
#include "games/hoops/view/arena/goal.hpp"
#include "games/hoops/view/arena/park.hpp"
#include "gfx/bake/bake.hpp"
#include "gfx/scenery/birds.hpp"

namespace recess::hoops {

struct Arena::Parts {
    Parts(const Setup& setup, gfx::Quality quality, gfx::BakedScene scene)
        : stage(scene.light, quality, scene.shade),
          goals{Goal(setup, 0, {scene.light, scene.sky}, gfx::detail_for(quality)),
                Goal(setup, 1, {scene.light, scene.sky}, gfx::detail_for(quality))},
          set(std::move(scene), quality) {}

    gfx::Stage stage;
    gfx::Brushes brushes;
    std::array<Goal, 2> goals;
    gfx::Set set;
    gfx::Particles particles;
    gfx::StreamedBatch<gfx::WireVertex> birds;
    float time_s = 0;
    const gfx::Shadows* shadows = nullptr;
};

Arena::Arena(const Setup& setup, gfx::Quality quality)
    : parts_(std::make_unique<Parts>(setup, quality, gfx::bake(model_park(setup.court, quality)))) {}

Arena::~Arena() = default;

void Arena::update(const Moment& moment, const Vec3& ball) {
    parts_->time_s = moment.time_s;
    for (Goal& goal : parts_->goals) goal.update(moment, ball);
    add_flourishes(parts_->particles, moment);
}

void Arena::begin(const gfx::Camera& camera, const gfx::Shadows& shadows, float render_scale) {
    parts_->shadows = &shadows;
    parts_->stage.begin(camera, shadows, parts_->time_s, render_scale);
}

void Arena::finish(gfx::Guest* guest) {
    Parts& parts = *parts_;
    const gfx::Viewpoint view(parts.stage.camera());
    if (guest != nullptr) guest->draw_opaque(parts.brushes, parts.stage.camera());
    for (const Goal& goal : parts.goals) goal.draw_opaque(parts.brushes, view);
    parts.particles.draw_opaque(parts.brushes, view);

    parts.set.draw(parts.brushes, view, *parts.shadows, parts.time_s);

    parts.birds.clear();
    gfx::add_birds(parts.birds, parts.time_s);
    parts.brushes.use_wire();
    parts.birds.draw();
    for (Goal& goal : parts.goals) goal.draw_blended(parts.brushes, view);
    parts.particles.draw_blended(parts.brushes, view);
    if (guest != nullptr) guest->draw_blended(parts.brushes, parts.stage.camera());
    parts.stage.finish();
}

}  // namespace recess::hoops
