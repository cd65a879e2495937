#pragma once

#include <memory>
#include <optional>

#include "games/hoops/view/actions.hpp"
#include "games/hoops/view/moment.hpp"
#include "ui/canvas.hpp"

namespace recess::hoops {

/// All that is drawn over a match, from the tip-off to the box score. It keeps only what is on its way out,
/// such as the feed, and drops that when time goes back or jumps.
class Hud {
public:
    Hud();
    ~Hud();

    /// Shows the controls from the next frame until a few seconds into play, or until the first throw is
    /// wound up.
    void teach_controls();

    /// Call once a frame, hidden or not, to take in the events.
    void update(const Moment& moment);
    /// `ball` is where the ball is drawn, which for a held one is not where the state has it.
    void draw(ui::Canvas& canvas, const Moment& moment, const Vec3& ball, const Prompts& prompts);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
    std::optional<float> last_time_s_;
    float teaching_left_s_ = 0;
};

}  // namespace recess::hoops
