#pragma once

#include <array>

#include "games/orbit/view/cameras.hpp"
#include "games/orbit/view/draw/renderer.hpp"
#include "games/orbit/view/effects/explosions.hpp"
#include "games/orbit/view/effects/fleet.hpp"

namespace recess::orbit {

/// All of a view but its HUD and its sound.
class Picture {
public:
    Picture(gfx::Quality quality, const view::Preferences& preferences)
        : preferences_(preferences), renderer_(quality) {}

    void update(const view::Frame& frame, glm::ivec2 pixels);
    void draw() { renderer_.draw(system_, time_s_, draft_, camera_, preferences_.render_scale); }

    const gfx::Camera& camera() const { return camera_; }

private:
    void sketch(const Moment& moment, bool rides_along);

    const view::Preferences& preferences_;
    Renderer renderer_;
    Cameras cameras_;
    std::array<Craft, max_ships> fleet_;
    Explosions explosions_;
    int subject_ = 0;

    // What the next `draw` shows.
    System system_;
    float time_s_ = 0;
    gfx::Camera camera_;
    Draft draft_;
};

}  // namespace recess::orbit
