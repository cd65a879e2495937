#pragma once

#include <cstdint>

#include "view/animation/attention.hpp"
#include "view/animation/emotes.hpp"
#include "view/animation/governor.hpp"
#include "view/animation/trail.hpp"

namespace recess::view {

/// A person outside any game, who breathes, blinks, looks about, steps round when turned, walks and emotes.
class Mannequin {
public:
    /// Stands at the origin, facing +z. `seed` times breaths and blinks.
    Mannequin(const skeleton::Proportions& proportions, std::uint32_t seed);

    /// Eases into `emote`, and keeps it up for `duration_s`.
    void perform(Emote emote, float duration_s = 2.5F);

    /// `look_at` is in the world. The first update puts the figure in place at once.
    void update(const Movement& movement, const Vec3& look_at, float delta_s);

    /// Its `body` is 0.
    const gfx::Figure& figure() const { return figure_; }

private:
    void pose(const Vec3& look_at, float delta_s);

    skeleton::Rig rig_;
    Locomotion body_;
    Attention attention_;
    Governor governor_;
    Trail trail_;
    Transition transition_;
    bool placed_ = false;
    Emote wanted_ = Emote::none;
    Emote shown_emote_ = Emote::none;
    float age_s_ = 0;
    float left_s_ = 0;
    Posture shown_;
    gfx::Figure figure_;
};

}  // namespace recess::view
