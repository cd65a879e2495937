#pragma once

#include <array>

#include "core/roster.hpp"
#include "games/duel/bots/plan.hpp"

namespace recess::duel {

/// A bot. It sees its opponent a reaction time late, decides about four times a second, and between decisions
/// works the same controls as a person, with an aim that takes time to travel.
class Brain {
public:
    Brain(const Setup& setup, int seat, Skill skill);

    /// Call once a tick.
    Input think(const Setup& setup, const State& state);

private:
    void start_afresh(const State& state);
    void study(const Setup& setup, const Fighter& before, const Fighter& foe);
    void feel(const Situation& now, const Fighter& foe);
    bool committed(const Situation& now) const;
    Vec2 gaze_target(const Situation& now) const;
    void work_legs(const Situation& now, Input& input) const;
    void work_attack(const Situation& now, Input& input);

    static constexpr int remembered_ticks = 64;

    int seat_;
    BotTuning skill_;
    std::array<Fighter, remembered_ticks> sightings_;  ///< Of the opponent, by tick.
    int round_ = 0;
    Memory memory_;
    Plan plan_;
    int plan_ticks_ = 0;  ///< Since it was made.
    int until_decision_ = 0;
    int pressed_ = 0;  ///< How many of the plan's inputs have been made.
    Vec2 aim_{};
    Fighter last_self_;
};

}  // namespace recess::duel
