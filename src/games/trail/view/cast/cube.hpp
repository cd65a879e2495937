#pragma once

#include "games/trail/view/draw/draft.hpp"
#include "games/trail/view/moment.hpp"
#include "view/animation/spring.hpp"

namespace recess::trail {

/// Acts one racer: the arc of a hop, squash and stretch, and a face.
class Cube {
public:
    /// `seat` is `nobody` for a ghost, which hears no events.
    void update(const Moment& moment, const Racer& racer, int seat, const Vec3& eye);
    /// With an alpha under 1, only its body and hat are drawn.
    void sketch(const glm::vec4& color, Draft& draft) const;

    /// Of its underside, as it is drawn.
    const Vec3& position() const { return body_.origin; }

private:
    void react(const Moment& moment, int seat);
    float wanted_yaw(const Moment& moment, const Racer& racer, const Vec3& eye) const;

    Placement body_;
    Vec3 ground_{};  ///< Under it.
    float shadow_ = 0;
    float rotor_ = 0;  ///< Its size, from 0 to 1.
    float time_s_ = 0;
    float idle_s_ = 0;
    float age_s_ = 1;  ///< Since it was last put back.
    int setbacks_ = 0;
    bool hopping_ = false;
    view::Spring<float> stretch_;
    view::Spring<float> yaw_;
    view::Spring<float> lean_;
    view::Spring<Vec3> nudge_;
};

}  // namespace recess::trail
