#pragma once

#include "games/hoops/view/actions.hpp"
#include "games/hoops/view/moment.hpp"
#include "ui/canvas.hpp"

namespace recess::hoops {

/// The viewer's gauges along the bottom: dashes, and power while charging.
class Meters {
public:
    void update(const Moment& moment, float delta_s);
    void draw(ui::Canvas& canvas, const Moment& moment, const Prompts& prompts) const;

    /// The power bar as it last was. It lingers a moment after a throw, to show where it was let go.
    struct Power {
        float level = 0;
        float green = 0;
        bool pass = false;
        int receiver = nobody;
    };

private:
    Power power_;
    float linger_s_ = 0;
    int dashes_ = -1;     ///< As of the last frame.
    float refilled_ = 0;  ///< 1 as a dash comes back, running down to 0.
};

}  // namespace recess::hoops
