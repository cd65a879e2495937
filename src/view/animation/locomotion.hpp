#pragma once

// A body that stands, runs, jumps and lands: the stance that a game's own actions start from.

#include <array>

#include "view/animation/gait.hpp"
#include "view/animation/posture.hpp"

namespace recess::view {

/// What the rules say of a body. The floor is at height 0.
struct Movement {
    Vec3 position{};  ///< Of the feet.
    Vec3 velocity{};
    float yaw = 0;  ///< The way the chest faces.
    bool grounded = true;
};

/// The manner of moving that an action asks for. It may change abruptly; the body eases into it.
struct Carriage {
    Footwork footwork;
    float crouch = 0;   ///< Metres that the hips sink.
    float tuck = 0.5F;  ///< In the air: 0 hangs the legs straight, 1 draws them up.
    float split = 0;  ///< In the air: 1 drives the left knee up and trails the right leg; −1 the other way.
    float kick = 0;   ///< In the air: 1 swings both feet ahead, and −1 folds them behind.
    float lean = 1;   ///< Scales all bowing and leaning of the trunk.
};

class Locomotion {
public:
    /// `beat` offsets breathing, in seconds, so that a crowd does not move as one.
    /// The rig sets the manner: broad people roll and carry their arms wide, and short ones bounce.
    Locomotion(const skeleton::Rig& rig, float beat);

    /// Forgets the past.
    void reset(const Movement& movement, const Carriage& carriage);
    /// `delta_s` is not negative. The legs jump when `grounded` changes, for a Transition to hide.
    void update(const Movement& movement, const Carriage& carriage, float delta_s);

    /// Forgets the past, but for the feet, which stay where the last frame's `stance` had them.
    void stand_up(const Movement& movement, const Carriage& carriage, const skeleton::Stance& stance);

    /// The figure's frame in the world.
    skeleton::Placement root() const;
    /// Trunk and legs. The arms are left to be shaped once an action has had its say about the chest.
    const skeleton::Stance& stance() const { return stance_; }
    /// What an arm does when it has nothing better to do.
    ArmShape loose_arm(skeleton::Side side) const;
    /// 0 standing, 1 running.
    float pace() const { return pace_.value; }
    /// 1 on the floor, easing to 0 in the air.
    float footing() const { return 1 - airborne_.value; }
    /// 1 after standing for a second or two, and soon 0 on moving.
    float restfulness() const { return restfulness_.value; }
    /// Upward speed.
    float climb() const { return movement_.velocity.y; }
    /// Seconds of animation so far, from `beat`.
    float clock_s() const { return clock_s_; }
    /// The direction and angle of the body's lean, in the figure's frame.
    Vec3 lean() const;
    const Gait& gait() const { return gait_; }

    /// Lowers the pelvis of a finished stance if that is what it takes to keep its feet on the floor.
    void keep_footing(skeleton::Stance& stance, float delta_s);

private:
    void land(const Movement& movement, const Carriage& carriage);
    void plant_feet(const skeleton::Placement& frame, const skeleton::Stance& stance);
    void pose_trunk();
    void pose_legs();
    skeleton::Limb airborne_leg(skeleton::Side side) const;

    skeleton::Rig rig_;
    float heft_;    ///< 0 to 1.
    float spring_;  ///< Scales the rise and fall of a run.
    float clock_s_;
    Movement movement_;
    Gait gait_;
    Spring<Vec3> lagging_velocity_;
    Spring<Vec3> lean_;
    Spring<float> pace_;
    Spring<float> restfulness_;
    Spring<float> braking_;   ///< 0 to 1.
    Spring<float> backward_;  ///< 0 to 1.
    Spring<float> crouch_;
    Spring<float> hips_turn_;  ///< From the chest.
    Spring<float> airborne_;
    Spring<Vec3> style_;  ///< Carriage's tuck, split and lean.
    Spring<float> kick_;
    Spring<float> drop_;  ///< What `keep_footing` took off the pelvis.
    skeleton::Stance stance_;
};

}  // namespace recess::view
