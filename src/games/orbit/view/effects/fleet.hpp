#pragma once

#include <array>
#include <deque>
#include <span>

#include "games/orbit/view/draw/draft.hpp"

namespace recess::orbit {

Design design_of(const Moment& moment, int ship);

/// One ship as it is seen: its hull, flames, trails, shield and smoke.
class Craft {
public:
    void update(const Moment& moment, int index);
    void sketch(const Moment& moment, int index, std::span<const Nozzle> nozzles, Draft& draft) const;
    void sketch_cockpit(const Moment& moment, const gfx::Camera& camera, Draft& draft) const;

private:
    /// Where it has been.
    struct Wake {
        glm::mat4 place{1};
        float time_s = 0;
        float burn = 0;
        float harm = 0;  ///< From 0 to 1.
    };

    glm::vec4 flash() const;
    void sketch_trail(const Nozzle& nozzle, const Vec3& color, Glows& glows) const;
    void sketch_flame(const Nozzle& nozzle, const Vec3& color, Glows& glows) const;
    void sketch_smoke(Glows& glows) const;
    void sketch_shield(const Ship& ship, const Vec3& color, Glows& glows) const;

    int lives_ = 0;
    Wake now_;
    std::deque<Wake> wake_;  ///< The newest first.
    // Each is 1 at its event, and dies away.
    float shield_hit_ = 0;
    float hull_hit_ = 0;
    float muzzle_ = 0;
};

void sketch_torpedoes(const Moment& moment, Glows& glows);

}  // namespace recess::orbit
