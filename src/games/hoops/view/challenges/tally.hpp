#pragma once

#include <vector>

#include "games/hoops/view/moment.hpp"
#include "ui/canvas.hpp"
#include "view/hud/banner.hpp"

namespace recess::hoops {

/// A challenge's HUD: what to do, the clock, the score on its way to the medals, and each point as it comes.
class Tally {
public:
    void update(const Moment& moment, float delta_s);
    void draw(ui::Canvas& canvas, const Moment& moment) const;

private:
    struct Popup {
        Scored scored;
        float age_s = 0;
    };

    void take_in(const Moment& moment, const Event& event);
    void draw_board(ui::Canvas& canvas, const Moment& moment) const;
    void draw_popups(ui::Canvas& canvas, const Moment& moment) const;

    std::vector<Popup> popups_;
    view::Banners banners_;
    float shown_score_ = 0;  ///< It trails the true one, so that the bar slides.
    float pop_ = 0;          ///< 1 at a score, running down to 0.
};

}  // namespace recess::hoops
