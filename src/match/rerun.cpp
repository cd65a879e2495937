#include "match/rerun.hpp"

#include <cstring>

#include "match/recording.hpp"
#include "match/replay_errors.hpp"

namespace recess::match {

Follower::Follower(const Rules& rules, Value setup)
    : rules_(rules),
      setup_(std::move(setup)),
      state_(rules.start(setup_)),
      recorded_(state_),
      inputs_(rules.schemas().input.size(), max_seats),
      events_(rules.schemas().event.size(), 0) {}

void Follower::follow(const replay::Frame& frame) {
    std::memcpy(recorded_.data(), frame.state, recorded_.size());
    rules_.check_state(setup_, recorded_);
    if (std::exchange(tick_, frame.tick) + 1 != frame.tick) {
        state_ = recorded_;
        from_start_ = false;
        return;
    }
    rules_.last_inputs(recorded_, inputs_);
    rules_.step(setup_, state_, inputs_, events_);
    if (!rules_.schemas().state.root().equal(state_.data(), frame.state) || !same_events(frame)) {
        throw Error("tick {} ({:.2f} s) does not follow from its inputs, so the recording has been altered",
                    frame.tick, frame.time);
    }
}

Rerun Follower::result() const {
    return {rules_.schemas().state.hash(state_.data()), from_start_};
}

bool Follower::same_events(const replay::Frame& frame) const {
    const schema::Node& event = rules_.schemas().event.root();
    if (frame.event_count != events_.size()) return false;
    for (std::size_t i = 0; i < events_.size(); ++i) {
        if (!event.equal(events_[i], event.in(frame.events, i))) return false;
    }
    return true;
}

std::optional<std::string> why_no_rerun(const Rules& rules, const replay::Reader& reader) {
    const GameInfo& game = rules.info();
    const std::string_view version = tag_of(reader.info(), tags::rules_version);
    if (version != std::to_string(game.version) || reader.info().tick_rate != game.tick_rate) {
        return fmt::format("it was made with other rules (version {}, and these are {})",
                           version.empty() ? "unknown" : printable(version), game.version);
    }
    const replay::Schemas& stored = reader.stored_schemas();
    const Schemas& own = rules.schemas();
    if (stored.setup != own.setup || stored.state != own.state || stored.event != own.event) {
        return "it was made with another schema";
    }
    return std::nullopt;
}

Rerun rerun(const Rules& rules, const replay::Store& store) {
    replay::Reader reader = or_throw(replay::Reader::open(store, replay_schemas(rules)));
    try {
        Value setup(reader.setup(), rules.schemas().setup.size());
        rules.check_setup(setup);
        Follower follower(rules, std::move(setup));
        // Not `for_each`, because no exception may pass through the library.
        for (auto frame = reader.frame_from(0); frame || frame.error().fault != replay::Fault::no_frame;
             frame = reader.frame_from(frame->tick + 1)) {
            follower.follow(or_throw(frame));
        }
        return follower.result();
    } catch (const Error& error) {
        throw Error("{}: the re-run failed: {}", printable(store.name()), error.what());
    }
}

}  // namespace recess::match
