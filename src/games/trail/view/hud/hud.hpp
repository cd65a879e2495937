#pragma once

#include <optional>

#include "games/trail/view/hud/cards.hpp"
#include "gfx/camera.hpp"
#include "view/hud/banner.hpp"

namespace recess::trail {

void draw_controls_card(ui::Canvas& canvas, Vec2 centre, input::Device device, const input::Keymap& keymap);

class Hud {
public:
    void update(const Moment& moment);
    void draw(ui::Canvas& canvas, const Moment& moment, const gfx::Camera& camera,
              const Prompts& prompts) const;
    void teach_controls() { teaching_left_s_ = 8; }

private:
    void announce(const Moment& moment, const Event& event);
    void draw_hints(ui::Canvas& canvas, const Moment& moment, const Prompts& prompts) const;

    view::Banners banners_;
    float teaching_left_s_ = 0;
    float shaft_hint_ = 0;  ///< How much of it shows.
    float floated_s_ = 0;   ///< Since the program began. Once a player is used to shafts, their hint goes.
    float finished_s_ = 0;  ///< Since the subject finished.
    float over_s_ = 0;
};

}  // namespace recess::trail
