#pragma once

#include <optional>

#include "core/roster.hpp"
#include "games/hoops/bots/contender.hpp"
#include "games/hoops/bots/plan.hpp"

namespace recess::hoops {

/// A bot. It glances at the court a few times a second, decides from the glance before, and between decisions
/// works the same controls as a person.
class Brain {
public:
    Brain(const Setup& setup, int seat, Skill skill);

    /// Call once a tick.
    Input think(const Setup& setup, const State& state);

private:
    void start_afresh(const Setup& setup, const State& state);
    void decide(const Setup& setup, const State& state);
    Vec3 gaze_target(const State& state) const;
    void turn(const State& state);
    Input work_controls(const Setup& setup, const State& state) const;

    int seat_;
    BotTuning skill_;
    Hoop attacked_;
    Seats mates_;
    Seats rivals_;
    int period_ticks_;
    int next_glance_ = 0;
    Sight acted_on_;
    Sight latest_;
    Memory memory_;
    Plan plan_;
    std::optional<Contender> contender_;  ///< It plays in place of all the rest, in a challenge.
    float yaw_ = 0;
    float pitch_ = 0;
    float wanted_pitch_ = 0;
    int resets_ = -1;
    bool had_ball_ = false;
};

}  // namespace recess::hoops
