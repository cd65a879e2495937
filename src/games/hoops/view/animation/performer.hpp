#pragma once

#include <optional>

#include "games/hoops/view/animation/acts.hpp"
#include "games/hoops/view/animation/performers.hpp"
#include "view/animation/attention.hpp"
#include "view/animation/governor.hpp"
#include "view/animation/trail.hpp"

namespace recess::hoops {

/// Animates one seat.
class Performer {
public:
    Performer(int seat, int look);

    /// `afresh` drops everything that trails from earlier frames.
    gfx::Figure update(const Moment& moment, bool afresh);

    /// Where the hands would have the ball, in the world.
    const Vec3& grip() const { return grip_; }
    /// From the rules' eye.
    Eye eye_offset() const;

private:
    enum class Footing : std::uint8_t { floor, air, fallen };

    view::Movement follow(const Moment& moment, const Cue& cue, bool afresh);
    view::Posture act_out(const Moment& moment, const Cue& cue, const Staging& staging, bool afresh);
    view::Posture ease(const view::Posture& wanted, const Moment& moment, Act act, float ease_in_s,
                       bool afresh);
    void steady_eye(const Moment& moment, const Cue& cue, bool afresh);

    int seat_;
    skeleton::Rig rig_;
    CueReader cues_;
    view::Locomotion body_;
    view::Attention attention_;
    view::Governor governor_;
    view::Trail trail_;
    bool first_person_ = false;

    view::Spring<float> yaw_;
    float recovering_s_ = 0;  ///< Left of turning back to the player's own yaw after a fall or a dunk.
    view::Spring<skeleton::Tilt> toward_ball_;

    Act act_ = Act::free;
    Footing footing_ = Footing::floor;
    view::Posture shown_;
    view::Transition upper_body_;
    view::Transition legs_;  ///< Apart from the rest, so that a change of act never slides a planted foot.

    Vec3 grip_{};
    view::Spring<float> eye_drop_;
    view::Spring<float> eye_roll_;
};

}  // namespace recess::hoops
