#pragma once

// Where the feet go. A foot is either planted, and then fixed in the world, or swinging to where the body
// will need it. Nothing is played back, so any speed, direction and change of mind gets steps that fit.

#include <array>

#include "skeleton/rig.hpp"
#include "view/animation/spring.hpp"

namespace recess::view {

/// How someone likes to stand.
struct Footwork {
    float half_width = 0.15F;  ///< From the middle to each ankle.
    float stagger = 0;         ///< How far the right foot is ahead of the middle, and the left behind it.
    float squareness = 0;      ///< 0 turns the hips toward the way of travel; 1 shuffles while speed allows.
};

/// From beneath the ankle to the point that a foot rolls over as its heel rises.
inline constexpr float ankle_to_toe = 0.22F;

/// A foot in the world.
struct Footfall {
    Vec3 spot{};  ///< Beneath the ankle, were the foot flat on the floor.
    float yaw = 0;
    float pitch = 0;  ///< Heel up about the toe or, when negative, toe up about the heel.
    float lift = 0;   ///< Of its lowest point.

    skeleton::Placement ankle() const;
};

class Gait {
public:
    explicit Gait(const skeleton::Rig& rig);

    /// Stands at `position`, whose height is the floor's, already moving at `velocity`.
    void reset(const Vec3& position, const Vec3& velocity, float yaw, const Footwork& footwork);
    /// Puts a foot down, as at the end of a jump.
    void plant(skeleton::Side side, const Vec3& spot, float yaw);

    /// Walks to `position` while looking along `yaw`. `delta_s` is not negative.
    void advance(const Vec3& position, float yaw, const Footwork& footwork, float delta_s);
    /// Says how far the pelvis is from its place in the bind pose, in the world, which decides the legs'
    /// reach.
    void carry_pelvis(const Vec3& offset) { pelvis_ = offset; }

    const Footfall& foot(skeleton::Side side) const { return feet_[side].now; }
    bool planted(skeleton::Side side) const { return feet_[side].planted; }
    /// 1 while a foot is planted; 0 once it has lifted, rising smoothly as it comes down.
    float contact(skeleton::Side side) const;
    float hips_yaw() const { return hips_yaw_.value; }
    /// From −1 with the right knee furthest along the way of travel, to 1 with the left.
    float scissor() const { return scissor_.value; }
    /// From −1 in the middle of a contact to 1 between two.
    float bounce() const { return bounce_.value; }

private:
    struct Foot {
        Footfall now;
        bool planted = true;
        float planted_s = 0;
        float swing = 0;     ///< From 0 to 1.
        float hurry = 0;     ///< The least rate of `swing`, per second.
        Vec3 left_from{};    ///< Relative to the body.
        Vec3 left_slope{};   ///< Of its path, against `swing`.
        float left_yaw = 0;  ///< Relative to the hips.
    };

    /// The timing of steps at the present speed.
    struct Stride {
        float step_s = 0;  ///< From one foot's lifting to the other's.
        float contact_s = 0;
        float swing_s = 0;
    };

    /// Their shape. A dash changes the velocity at a stroke, so each part eases on its own.
    struct Form {
        Spring<Vec3> lead;      ///< How far ahead of its home a foot lands.
        Spring<float> effort;   ///< 0 standing, 1 running.
        Spring<float> sprint;   ///< Effort that is forward.
        Spring<float> in_line;  ///< How far the feet have drawn in toward one track.
        Spring<Vec2> spread;    ///< Footwork's half-width and stagger.
    };

    void step(const Vec3& position, float yaw, const Footwork& footwork, float delta_s);
    void turn_hips(float yaw, float squareness, float delta_s);
    float forwardness() const;
    Stride stride() const;
    void find_form(const Stride& stride, const Footwork& footwork, float delta_s);
    Vec3 hip(skeleton::Side side) const;
    Vec3 landing(skeleton::Side side) const;
    float misplacement(skeleton::Side side) const;
    bool overstretched(skeleton::Side side) const;
    void choose_step(const Stride& stride);
    void lift(skeleton::Side side, const Stride& stride);
    void swing(skeleton::Side side, const Stride& stride, float delta_s);
    float heel_rise(const Footfall& foot) const;
    void keep_time(const Stride& stride, float delta_s);

    Vec3 left_hip_;  ///< In the bind pose.
    float leg_length_;
    Vec3 pelvis_{};
    Vec3 position_{};
    float yaw_ = 0;
    Spring<Vec3> velocity_;
    Spring<float> hips_yaw_;
    Form form_;
    bool backward_ = false;
    std::array<Foot, 2> feet_;
    skeleton::Side last_lifted_ = skeleton::left;
    float since_lift_s_ = 0;
    Spring<float> scissor_;
    Spring<float> bounce_;
};

}  // namespace recess::view
