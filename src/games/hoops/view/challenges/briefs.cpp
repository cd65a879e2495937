#include "games/hoops/view/challenges/briefs.hpp"

namespace recess::hoops {

const Brief& brief_of(Challenge challenge) {
    static constexpr Brief shooting{
        "Empty the racks round the arc",
        "Jump as you charge, and let go on the green",
        {{{"1", "A basket"}, {"2", "A blue and white money ball"}, {"+1", "A perfect release"}}},
        "Baskets",
        ui::Icon::hoop,
        ui::theme::orange};
    static constexpr Brief passing{
        "Hit the moving targets",
        "Charge fully, and put the ring ahead of a target",
        {{{"1–3", "A target, more for the far ones"}, {"+1", "A bullseye"}, {"×2", "A golden target"}}},
        "Hits",
        ui::Icon::ball,
        ui::theme::blue};
    static constexpr Brief defending{"Stop the drives",
                                     "Close in, and dash as the ring closes",
                                     {{{"1", "Stay close, and force a miss"},
                                       {"2", "Dash into them, for a steal"},
                                       {"3", "Jump, and block"}}},
                                     "Stops",
                                     ui::Icon::dash,
                                     ui::theme::bad};
    return challenge == Challenge::passing     ? passing
           : challenge == Challenge::defending ? defending
                                               : shooting;
}

}  // namespace recess::hoops
