#include "match/match.hpp"

#include <algorithm>
#include <cstring>

#include "core/error.hpp"
#include "core/looks.hpp"

namespace recess::match {
namespace {

constexpr std::size_t reserved_events = 64;

}  // namespace

Roster bot_roster(const Rules& rules, const Value& setup, const std::vector<Skill>& skills) {
    const std::vector<int> teams = rules.teams(setup);
    const auto team_count = static_cast<std::size_t>(std::ranges::max(teams)) + 1;
    if (skills.size() != 1 && skills.size() != team_count) {
        throw Error("--skill names {} skills; give one for all bots, or one for each of the {} teams",
                    skills.size(), team_count);
    }
    Roster roster;
    for (const int team : teams) {
        const std::size_t seat = roster.seats.size();
        roster.seats.push_back({.name = looks::faces.at(seat),
                                .team = team,
                                .look = static_cast<int>(seat),
                                .skill = skills[skills.size() == 1 ? 0 : team]});
    }
    return roster;
}

void dress_seat(Roster& roster, int seat, std::string_view name, int look) {
    Seat& own = roster.seats[seat];
    for (Seat& other : roster.seats) {
        if (!other.bot || !looks::same_face(other.look, look)) continue;
        other.name = own.name;
        other.look = own.look;
    }
    own.name = name;
    own.look = look;
}

Match::Match(const Rules& rules, Value setup, const Roster& roster)
    : rules_(&rules),
      setup_(std::move(setup)),
      state_(rules.start(setup_)),
      inputs_(rules.schemas().input.size(), max_seats),
      events_(rules.schemas().event.size(), reserved_events) {
    rules.last_inputs(state_, inputs_);
    reseat(roster);
}

Match::Match(const Rules& rules, const MatchOptions& options) : Match(rules, rules.make_setup(options), {}) {
    reseat(bot_roster(rules, setup_, options.skills));
}

void Match::reseat(const Roster& roster) {
    roster_ = roster;
    bots_.resize(roster.seats.size());
    for (std::size_t seat = 0; seat < bots_.size(); ++seat) {
        if (!roster.seats[seat].bot) {
            bots_[seat].reset();
        } else if (!bots_[seat]) {
            seat_bot(static_cast<int>(seat));
        }
    }
}

void Match::seat_person(int seat, std::string_view name) {
    bots_.at(seat).reset();
    roster_.seats[seat].name = name;
    roster_.seats[seat].bot = false;
}

void Match::seat_bot(int seat) {
    bots_.at(seat) = rules_->make_bot(setup_, seat, roster_.seats[seat].skill);
    roster_.seats[seat].bot = true;
}

void Match::set_input(int seat, const Value& input) {
    assert(static_cast<std::size_t>(seat) < inputs_.size() && input.size() == rules_->schemas().input.size());
    std::memcpy(inputs_[seat], input.data(), input.size());
}

void Match::tick() {
    for (std::size_t seat = 0; seat < bots_.size(); ++seat) {
        if (bots_[seat]) bots_[seat]->think(setup_, state_, inputs_[seat]);
    }
    rules_->step(setup_, state_, inputs_, events_);
    ++ticks_;
}

std::uint64_t Match::hash() const {
    return rules_->schemas().state.hash(state_.data());
}

}  // namespace recess::match
