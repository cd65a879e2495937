#pragma once

#include <array>
#include <string>

#include "games/hoops/view/moment.hpp"
#include "ui/canvas.hpp"

namespace recess::hoops {

/// "2:47", or tenths in the last ten seconds. It rounds up, so it reads 0 only when time is out.
std::string clock_text(int ticks);

/// The scores and both clocks, at the top of the screen.
class ScoreBug {
public:
    /// All that it can cover.
    static ui::Rect extent(const ui::Canvas& canvas);

    void update(const Moment& moment, float delta_s);
    void draw(ui::Canvas& canvas, const Moment& moment) const;

private:
    std::array<float, max_teams> pop_{};  ///< By team: 1 at a basket, running down to 0.
};

}  // namespace recess::hoops
