#pragma once

#include <memory>

#include "games/hoops/view/moment.hpp"
#include "gfx/draw/guest.hpp"
#include "gfx/quality.hpp"
#include "gfx/shadows.hpp"

namespace recess::hoops {

/// Everything in the picture but the players, the ball and the HUD. Those are drawn between `begin` and
/// `finish`, so that they come first and hide what is behind them.
class Arena {
public:
    Arena(const Setup& setup, gfx::Quality quality, bool draft = false);
    ~Arena();

    /// For a court that is being edited. Baskets, machines and props change at once. The scenery and the
    /// shadows are baked in the background, from the time that the court has been left alone for a moment.
    void redraft(const Setup& setup);
    bool catching_up() const;

    /// Moves the nets, rings, dust, confetti and onlookers. `ball` is where the ball is drawn.
    void update(const Moment& moment, const Vec3& ball);

    /// Binds and clears the target, draws the shadow map where the preset has one, and sets the uniforms of
    /// frame.glsl. `shadows` must live until `finish`. `render_scale` is as `Stage::begin` takes it.
    void begin(const gfx::Camera& camera, const gfx::Shadows& shadows, float render_scale = 1);

    /// Draws the scenery, and leaves the picture in the framebuffer that was bound before `begin`.
    void finish(gfx::Guest* guest = nullptr);

private:
    struct Parts;
    struct Redrafting;

    void catch_up();

    gfx::Quality quality_;
    std::unique_ptr<Parts> parts_;
    std::unique_ptr<Redrafting> redrafting_;  ///< Null unless it is a draft.
};

}  // namespace recess::hoops
