#pragma once

#include <array>

#include "games/hoops/bots/plan.hpp"

namespace recess::hoops {

/// How well a contender plays. Errors are standard deviations.
struct Knack {
    float reaction_s = 0;
    float hesitation_s = 0;  ///< Before it starts on a new ball or drive, which it can see coming.
    float turn_speed = 0;    ///< rad/s.
    float pace = 0;          ///< A share of the running speed.
    float timing_error_s = 0;
    float aim_error = 0;   ///< Metres, at the ring or the target.
    float dash_error = 0;  ///< Radians.
};

Knack knack_of(const BotTuning& skill);

/// The bot that runs a challenge. It sees the court a reaction time late, and assumes that whatever was
/// moving has kept going.
class Contender {
public:
    Contender(const Knack& knack, Random random) : knack_(knack), random_(random) {}

    /// Call once a tick.
    Input think(const Setup& setup, const State& state);

private:
    struct Glimpse {
        std::array<Target, max_targets> targets{};
        Vec3 driver_position{};
        Vec3 driver_velocity{};
        bool driver_rising = false;
    };

    void watch(const State& state);
    /// The latest that it can know of, or the one `earlier` ticks before that.
    const Glimpse& seen(const State& state, int earlier = 0) const;

    void plan_jump_shot(const Setup& setup, const State& state);
    void plan_target_pass(const Setup& setup, const State& state);
    void shoot_racks(const Setup& setup, const State& state, Input& input);
    void aim_at_target(const Setup& setup, const State& state);
    void stop_drive(const Setup& setup, const State& state, Input& input);

    void face(float yaw, float pitch);
    void move(const Vec3& way, Input& input) const;

    Knack knack_;
    Random random_;
    std::array<Glimpse, tick_rate> glimpses_{};  ///< By tick, round and round.
    int taken_ = 0;                              ///< The ball or the drive that the plan is for.
    int resets_ = -1;
    int ready_at_ = 0;  ///< The tick at which it has taken that in.
    Press jump_;
    Press charge_;
    Vec2 aim_slip_{};
    float timing_slip_s_ = 0;
    std::size_t target_ = 0;
    int rested_at_ = 0;  ///< It will not dash again before this tick.
    float yaw_ = 0;
    float pitch_ = 0;
};

}  // namespace recess::hoops
