#include "match/playback.hpp"

#include <algorithm>
#include <cstring>

#include "match/recording.hpp"
#include "match/replay_errors.hpp"

namespace recess::match {
namespace {

/// A tuning value that is newer than a replay has no sense as a zero, so the setup's defaults become those of
/// a usual match.
schema::Schema with_usual_defaults(const Rules& rules) {
    const Value usual = rules.make_setup({});
    schema::Node root = rules.schemas().setup.root();
    std::memcpy(root.defaults.data(), usual.data(), usual.size());
    return {std::move(root), rules.schemas().setup.alignment()};
}

replay::Player open_player(const Rules& rules, const replay::Store& store) {
    replay::Schemas schemas = replay_schemas(rules);
    replay::Reader reader = or_throw(replay::Reader::open(store, schemas));
    if (reader.stored_schemas().setup != schemas.setup) {
        schemas.setup = with_usual_defaults(rules);
        reader = or_throw(replay::Reader::open(store, schemas));
    }
    return or_throw(replay::Player::open(std::move(reader)));
}

}  // namespace

Playback::Playback(const Rules& rules, const replay::Store& store)
    : rules_(&rules),
      player_(open_player(rules, store)),
      setup_(player_.setup(), rules.schemas().setup.size()),
      state_(player_.state(), rules.schemas().state.size()),
      events_(rules.schemas().event.size(), 0) {
    try {
        rules.check_setup(setup_);
    } catch (const Error& error) {
        throw Error("{}: cannot be played: {}", printable(store.name()), error.what());
    }
    teams_ = rules.teams(setup_);
    take_checked();
}

void Playback::advance(double seconds) {
    player_.play();
    player_.advance(seconds);
    take_checked();
}

void Playback::seek(double time_s) {
    player_.seek(time_s);
    take_checked();
}

void Playback::step(int ticks) {
    player_.step(ticks);
    take_checked();
}

void Playback::take_checked() {
    try {
        std::memcpy(&roster_, player_.roster(), sizeof roster_);
        if (!std::ranges::equal(roster_.seats, teams_, {}, &Seat::team)) {
            throw Error("its players do not fit the match's {} seats", teams_.size());
        }
        // A blend takes all but its reals from the earlier frame, and those lie between two that are in
        // range.
        take_state(player_.previous());
        rules_->check_state(setup_, state_);
        take_state(player_.state());

        events_.clear();
        events_.append(player_.events(), player_.event_count());
        for (std::size_t i = 0; i < events_.size(); ++i) rules_->check_event(setup_, events_[i]);
    } catch (const Error& error) {
        throw Error("{}: cannot be played at {:.2f} s: {}", printable(player_.reader().name()), time(),
                    error.what());
    }
}

void Playback::take_state(const void* state) {
    std::memcpy(state_.data(), state, state_.size());
}

}  // namespace recess::match
