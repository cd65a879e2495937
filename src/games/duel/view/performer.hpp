#pragma once

#include "games/duel/view/moment.hpp"
#include "gfx/people/figure.hpp"
#include "gfx/people/outfit.hpp"
#include "view/animation/attention.hpp"
#include "view/animation/locomotion.hpp"
#include "view/animation/posture.hpp"
#include "view/animation/spring.hpp"
#include "view/animation/trail.hpp"

namespace recess::duel {

/// A stock character in their team's gi, with the legs that the rules give everyone.
gfx::Outfit fighting_outfit(int look, int team);

/// Turns one fighter into a figure. While they can be hit, its bones are the rules' own; it adds the face,
/// the sway of hair and cloth, and all that comes before a round and after it.
class Performer {
public:
    Performer(int seat, const gfx::Outfit& outfit);

    gfx::Figure update(const Moment& moment);

private:
    enum class Role : std::uint8_t { fighting, bowing, falling, celebrating, sulking };

    Role role_in(const Moment& moment) const;
    view::Posture act_out(const Moment& moment) const;
    view::Posture fight(const Moment& moment) const;
    view::Posture fall(const Moment& moment) const;
    view::Posture stand(const Moment& moment) const;
    void look_at_opponent(const Moment& moment, const skeleton::Placement& root, view::Posture& posture);

    int seat_;
    skeleton::Rig rig_;
    view::Locomotion standing_;
    view::Attention attention_;
    view::Transition transition_;
    view::Trail trail_;
    view::Spring<float> facing_;   ///< From −1 to 1, through 0 as they turn round past the camera.
    view::Spring<float> swagger_;  ///< From 0 to 1, as they turn to the audience.
    Role role_ = Role::fighting;
    float role_age_s_ = 0;
    view::Posture shown_;
};

}  // namespace recess::duel
