#pragma once

#include "games/duel/view/hud/bars.hpp"
#include "games/duel/view/hud/commentary.hpp"
#include "games/duel/view/hud/training.hpp"

namespace recess::duel {

void draw_controls_card(ui::Canvas& canvas, Vec2 centre, input::Device device, const input::Keymap& keymap);

class Hud {
public:
    void update(const Moment& moment);
    void draw(ui::Canvas& canvas, const Moment& moment, view::Portraits& portraits,
              const Prompts& prompts) const;

    void teach_controls() { teaching_left_s_ = 9; }

private:
    Bars bars_;
    Commentary commentary_;
    TrainingAids training_;
    float teaching_left_s_ = 0;
    float over_s_ = 0;
    float last_time_s_ = 0;
};

}  // namespace recess::duel
