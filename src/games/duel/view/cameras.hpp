#pragma once

#include "games/duel/view/moment.hpp"
#include "view/animation/spring.hpp"
#include "view/comfort.hpp"
#include "view/view.hpp"

namespace recess::duel {

/// A player's camera is square to the fight and moves gently, since an eye that rests on the screen must keep
/// its mark. The others are for watching.
class Cameras {
public:
    gfx::Camera place(const view::CameraChoice& choice, const Moment& moment, glm::ivec2 pixels);

private:
    view::Spring<Vec3> framing_;  ///< The point that is looked at, and in z, how far away.
    view::Shake shake_;
};

}  // namespace recess::duel
