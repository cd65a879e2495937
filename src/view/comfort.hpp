#pragma once

// The camera as the player's preferences would have it, for any game.

#include "gfx/camera.hpp"
#include "view/preferences.hpp"
#include "view/view.hpp"

namespace recess::view {

/// The camera's jolt after a blow.
class Shake {
public:
    /// `strength` is from 0 to 1. Blows add up to that much.
    void hit(float strength) { strength_ = std::min(strength_ + strength, 1.0F); }
    /// By match time, so that a pause holds it.
    void advance(float delta_s);
    /// Radians of yaw and pitch.
    Vec2 swing() const;

private:
    float strength_ = 0;
    float age_s_ = 0;
};

/// Gives `camera` the player's field of view, and as much zoom, roll and shake as they want. A game's camera
/// for `first_person` or `follow` rests at `gfx::Camera`'s own field of view.
gfx::Camera comfortable(gfx::Camera camera, CameraMode mode, const Shake& shake,
                        const Preferences& preferences);

}  // namespace recess::view
