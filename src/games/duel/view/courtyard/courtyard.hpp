#pragma once

#include <span>

#include "games/duel/view/effects.hpp"
#include "gfx/draw/guest.hpp"
#include "gfx/draw/set.hpp"
#include "gfx/people/people.hpp"
#include "gfx/stage/stage.hpp"
#include "view/crowd/crowd.hpp"

namespace recess::duel {

/// The whole picture but for the HUD.
class Courtyard {
public:
    explicit Courtyard(gfx::Quality quality);

    /// Moves the onlookers, the petals and the effects.
    void update(const Moment& moment);
    void draw(const Moment& moment, const gfx::People& people, std::span<const gfx::Figure> fighters,
              gfx::Guest* guest);

private:
    Courtyard(gfx::Quality quality, gfx::BakedScene scene);
    void stir_onlookers(const Event& event);
    void draw_petals(const gfx::Viewpoint& view, float time_s);

    gfx::Stage stage_;
    gfx::Brushes brushes_;
    Effects effects_;
    view::Audience audience_;
    view::Crowd crowd_;
    gfx::Set set_;
    gfx::Shadows shadows_;
    gfx::StreamedBatch<gfx::ColorVertex> petals_;
};

}  // namespace recess::duel
