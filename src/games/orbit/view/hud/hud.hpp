#pragma once

#include "games/orbit/view/hud/commentary.hpp"
#include "games/orbit/view/hud/sights.hpp"
#include "view/preferences.hpp"
#include "view/view.hpp"

namespace recess::orbit {

void draw_controls_card(ui::Canvas& canvas, Vec2 centre, input::Device device, const input::Keymap& keymap);

class Hud {
public:
    explicit Hud(const view::Preferences& preferences) : preferences_(preferences) {}

    /// It takes no notice of a flashback.
    void update(const view::Frame& frame, const gfx::Camera& camera);
    void draw(ui::Canvas& canvas, input::Device device) const;

    void teach_controls() { teaching_left_s_ = 10; }

private:
    void take_readings(const view::Frame& frame, const gfx::Camera& camera);
    void draw_play(ui::Canvas& canvas, input::Device device) const;

    const view::Preferences& preferences_;
    Readings now_;
    Sights sights_;
    Commentary commentary_;
    float teaching_left_s_ = 0;
    float table_ = 0;  ///< How far the score table has risen, from 0 to 1.
};

}  // namespace recess::orbit
