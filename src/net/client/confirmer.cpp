#include "net/client/confirmer.hpp"

#include <algorithm>

#include "net/client/bad_host.hpp"
#include "net/wire/pack.hpp"

namespace recess::net {
namespace {

constexpr std::size_t most_coming_rosters = 64;

/// Views take a seat's team from the roster, and index with both.
void check_roster(const Rules& rules, const Value& setup, const Roster& roster) {
    if (!std::ranges::equal(rules.teams(setup), roster.seats, {}, {}, &Seat::team)) {
        throw BadHost("the match's roster does not fit its seats");
    }
}

void blame_host(const auto& check) {
    try {
        check();
    } catch (const Error& error) {
        throw BadHost("{}", error.what());
    }
}

}  // namespace

Confirmer::Confirmer(const Rules& rules, Value setup, const Roster& roster)
    : rules_(&rules),
      setup_(std::move(setup)),
      codec_(rules),
      slots_(remembered_ticks),
      inputs_(rules.schemas().input.size(), max_seats),
      events_(rules.schemas().event.size(), 0),
      roster_(roster) {
    blame_host([&] { rules.check_setup(setup_); });
    check_roster(rules, setup_, roster);
    state_ = rules.start(setup_);
    rules.last_inputs(state_, inputs_);
}

void Confirmer::restore(int tick, Bytes packed) {
    BitReader in(packed);
    Value state = state_;
    unpack(rules_->schemas().state, in, state.data());
    Values inputs(codec_.neutral().size(), max_seats);
    for (std::size_t seat = 0; seat < inputs_.size(); ++seat) {
        inputs.append(codec_.neutral().data(), 1);
        codec_.read(in, inputs[seat]);
    }
    if (!in.ok()) throw BadHost("the match's state is malformed");
    blame_host([&] { rules_->check_state(setup_, state); });

    tick_ = playable_ = tick;
    state_ = std::move(state);
    inputs_ = std::move(inputs);
    has_state_ = true;
    desynced_at_.reset();
    find_playable();
}

void Confirmer::store(const TickRun& run) {
    for (int tick = run.first; tick <= std::min(run.last(), last_tick); ++tick) {
        Slot& slot = slots_[tick % remembered_ticks];
        if (slot.tick >= tick) continue;
        const Bytes packed = run.ticks[tick - run.first];
        slot.tick = tick;
        slot.packed.assign(packed.begin(), packed.end());
        slot.hash.reset();
        newest_ = std::max(newest_, tick);
    }
}

void Confirmer::receive(const TickReport& report) {
    store(report.recent);
    if (report.repair) store(*report.repair);
    if (const int last = report.recent.last(); last > 0 && holds(last))
        slots_[last % remembered_ticks].hash = report.hash;
    find_playable();
}

void Confirmer::find_playable() {
    if (!holds(tick_ + 1)) playable_ = tick_;  // It may have been overwritten while nothing was played.
    while (holds(playable_ + 1)) ++playable_;
}

int Confirmer::gap() const {
    if (newest_ - playable_ >= remembered_ticks) return newest_ - playable_;
    int next = playable_ + 1;
    while (next <= newest_ && !holds(next)) ++next;
    return next - (playable_ + 1);
}

void Confirmer::schedule(int tick, const Roster& roster) {
    check_roster(*rules_, setup_, roster);
    if (coming_rosters_.size() == most_coming_rosters) coming_rosters_.pop_front();
    if (tick <= tick_ || !has_state_) {
        coming_rosters_.clear();
        roster_ = roster;
    } else {
        coming_rosters_.emplace_back(tick, roster);
    }
}

bool Confirmer::step() {
    if (!has_state_ || !holds(tick_ + 1)) return false;
    const Slot& slot = slots_[++tick_ % remembered_ticks];
    BitReader in(slot.packed);
    for (std::size_t seat = 0; seat < inputs_.size(); ++seat) codec_.read(in, inputs_[seat]);
    if (!in.ok()) throw BadHost("the inputs of tick {} are malformed", tick_);
    rules_->step(setup_, state_, inputs_, events_);

    const auto hash = [&] { return static_cast<std::uint32_t>(rules_->schemas().state.hash(state_.data())); };
    if (slot.hash && !desynced_at_ && slot.hash != hash()) desynced_at_ = tick_;
    for (; !coming_rosters_.empty() && coming_rosters_.front().first <= tick_; coming_rosters_.pop_front()) {
        roster_ = coming_rosters_.front().second;
    }
    return true;
}

}  // namespace recess::net
