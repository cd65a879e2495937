#pragma once

// The numbers of the game. data/hoops/tuning.toml holds their values, units and meanings.

#include <array>
#include <cstdint>

#include "physics/ballistics.hpp"
#include "physics/contact.hpp"

namespace recess::hoops {

struct MatchTuning {
    float countdown_s = 0;
    float celebration_s = 0;
    float restart_s = 0;
    float turnover_s = 0;
    float shot_clock_s = 0;
    float overtime_s = 0;
    float wedged_s = 0;
    float return_s = 0;
    float assist_s = 0;
    float toss_speed = 0;
};

struct SurfaceTuning {
    physics::Material floor;
    physics::Material ring;
    physics::Material board;
    physics::Material pole;
    physics::Material fence;
    float rolling_resistance = 0;
    float net_damping = 0;
};

struct BodyTuning {
    float radius = 0;
    float height = 0;
    float eye_height = 0;
    float reach_height = 0;
};

struct MoveTuning {
    float run_speed = 0;
    float aim_speed = 0;
    float acceleration = 0;
    float air_acceleration = 0;
};

struct JumpTuning {
    float charge_s = 0;
    float min_height = 0;
    float max_height = 0;
    float max_speed = 0;
    float gravity_scale = 0;
};

struct DashTuning {
    int count = 0;
    float speed = 0;
    float duration_s = 0;
    float refill_s = 0;
};

struct KnockdownTuning {
    float min_speed = 0;
    float throw_speed = 0;
    float throw_lift = 0;
    float spill_speed = 0;
    float spill_lift = 0;
    float slide_friction = 0;
    float down_s = 0;
    float immune_s = 0;
};

struct HandlingTuning {
    float catch_reach = 0;
    float intercept_reach = 0;
    float recatch_s = 0;
    float dribble_s = 0;
    float dribble_height = 0;
    float carry_ahead = 0;
    float carry_aside = 0;
    float call_s = 0;
};

struct PowerTuning {
    float charge_s = 0;
    float green_near = 0;
    float green_far = 0;
    float green_half_width = 0;
    float falloff = 0;
};

struct TimingTuning {
    float standing = 0;
    float perfect_s = 0;
    float early_s = 0;
    float late_s = 0;
};

struct AimTuning {
    float perfect = 0;
    float good = 0;
    float near = 0;
    float max_offset = 0;
};

/// Shots of at least `quality` get up to ± `error` m/s on each axis.
struct ErrorTier {
    float quality = 0;
    float error = 0;
};

struct ShotTuning {
    float easy_distance = 0;
    float hopeless_distance = 0;
    float clutch_sum = 0;
    float clutch_distance_score = 0;
    float release_height = 0;
    float release_ahead = 0;
    float worst_entry_deg = 0;
    float best_entry_deg = 0;
    float backspin_hz = 0;
    PowerTuning power;
    TimingTuning timing;
    AimTuning aim;
    std::array<ErrorTier, 5> tiers;
};

struct PassTuning {
    float charge_s = 0;
    float min_speed = 0;
    float max_speed = 0;
    float height = 0;
    float help_deg = 0;
    float lob_range = 0;
    float lob_s = 0;
};

struct DunkTuning {
    float range = 0;
    float stretch = 0;
    float duration_s = 0;
    float slam_speed = 0;
};

struct BlockTuning {
    float reach = 0;
    float swat_speed = 0;
};

struct HazardTuning {
    float warning_s = 0;
    float pit_s = 0;
    float pit_depth = 0;
    float eject_speed = 0;
    float eject_lift = 0;
    float ball_lift = 0;
};

/// How well bots of one skill play.
struct BotTuning {
    float reaction_s = 0;
    float turn_speed = 0;
    float pace = 0;
    float aim_error = 0;
    float release_error_s = 0;
    float jump_error_s = 0;
    float dash_error_deg = 0;
    float aggression = 0;
    float alertness = 0;
};

struct Tuning {
    MatchTuning match;
    physics::BallShape ball;
    SurfaceTuning surfaces;
    BodyTuning body;
    MoveTuning move;
    JumpTuning jump;
    DashTuning dash;
    KnockdownTuning knockdown;
    HandlingTuning handling;
    ShotTuning shot;
    PassTuning pass;
    DunkTuning dunk;
    BlockTuning block;
    HazardTuning hazards;
    BotTuning rookie;
    BotTuning pro;
    BotTuning legend;
};

}  // namespace recess::hoops
