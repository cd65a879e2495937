#pragma once

#include "games/orbit/view/moment.hpp"
#include "view/comfort.hpp"
#include "view/view.hpp"

namespace recess::orbit {

/// The ship that was asked for. Or else the last subject, until it is destroyed and its attacker takes over.
int subject_of(const State& state, int asked, int last_subject);

/// A camera at `position` that is turned as `attitude` is, even upside down.
gfx::Camera camera_at(const Vec3& position, const Attitude& attitude);
Attitude attitude_of(const gfx::Camera& camera);

/// Every CameraMode. None ever stands inside a body or an asteroid.
class Cameras {
public:
    gfx::Camera place(const view::CameraChoice& choice, const Moment& moment, glm::ivec2 pixels);

    /// As of the last `place`.
    bool in_cockpit() const { return in_cockpit_; }
    /// The last picture was the subject's own, from its cockpit or from behind.
    bool piloting() const { return piloting_; }

private:
    struct Shot {
        Vec3 position{};
        Attitude attitude;
        float roll = 0;  ///< Beyond the attitude's: the part that a player may turn off.
        float fov = gfx::Camera{}.vertical_fov;
    };

    void follow(const Moment& moment, bool cut);
    Shot shot_for(const view::CameraChoice& choice, const Moment& moment);
    Shot pilots_shot(const Moment& moment, bool from_cockpit);
    Shot wreck_shot(const Moment& moment) const;
    Shot duel_shot(const Moment& moment, int rival, float back_m);
    Shot wingmans_shot(const Moment& moment) const;
    static Shot backdrop_shot(const Moment& moment);

    view::Shake shake_;
    view::CameraMode mode_ = view::CameraMode::free;
    int subject_ = nobody;
    int lives_ = 0;
    bool cut_ = true;
    Attitude lagging_;  ///< The subject's, a moment behind.
    Vec3 toward_rival_{0, 0, 1};
    float boost_ = 0;  ///< From −1, braking, to 1.
    bool in_cockpit_ = false;
    bool piloting_ = false;
};

}  // namespace recess::orbit
