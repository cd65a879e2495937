#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "core/rules.hpp"
#include "match/tick.hpp"

namespace recess::match {

/// Every seat filled by a bot with a stock name and look. Throws an Error unless there is one skill, or one a
/// team.
Roster bot_roster(const Rules& rules, const Value& setup, const std::vector<Skill>& skills);

/// Gives a seat a person's name and look. A bot that had the look takes the seat's own, so that all still
/// differ.
void dress_seat(Roster& roster, int seat, std::string_view name, int look);

/// One match, a tick at a time. It knows no clock, window or socket, and a tick allocates nothing.
class Match {
public:
    Match(const Rules& rules, Value setup, const Roster& roster);
    /// Among bots, until `seat_person` says otherwise.
    Match(const Rules& rules, const MatchOptions& options);

    void seat_person(int seat, std::string_view name);
    /// A bot takes the seat over, under the same name.
    void seat_bot(int seat);
    /// Changes any seats at once. A bot that stays keeps what it had in mind.
    void reseat(const Roster& roster);
    /// A person's input, which repeats until the next one.
    void set_input(int seat, const Value& input);

    /// For a lesson to set its stage. A match that is changed like this cannot be re-run from its inputs.
    Value& edit_state() { return state_; }

    void tick();

    const Rules& rules() const { return *rules_; }
    const Value& setup() const { return setup_; }
    const Roster& roster() const { return roster_; }
    const Value& state() const { return state_; }
    const Values& events() const { return events_; }  ///< Of the last tick.
    int ticks() const { return ticks_; }
    Tick last_tick() const { return {ticks_, state_, events_, roster_}; }
    bool finished() const { return rules_->finished(state_); }
    std::uint64_t hash() const;

private:
    const Rules* rules_;
    Value setup_;
    Roster roster_;
    Value state_;
    Values inputs_;
    Values events_;
    std::vector<std::unique_ptr<Bot>> bots_;  ///< By seat; null where a person plays.
    int ticks_ = 0;
};

}  // namespace recess::match
