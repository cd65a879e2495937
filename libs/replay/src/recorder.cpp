#include <replay/recorder.hpp>

#include <algorithm>
#include <cmath>

#include <replay/limits.hpp>

#include "clock.hpp"
#include "format/header.hpp"
#include "format/values.hpp"

namespace replay {
namespace {

Bytes quantised_copy(const schema::Schema& schema, const void* value) {
    const auto* first = value != nullptr ? static_cast<const std::byte*>(value) : schema.defaults().data();
    Bytes copy(first, first + schema.size());
    schema.quantise(copy.data());
    return copy;
}

}  // namespace

Recorder::Recorder(const Schemas& schemas, const void* setup, const Options& options,
                   const std::vector<Store*>& stores)
    : schemas_(schemas),
      tick_rate_(options.tick_rate),
      most_events_(limits::frame_event_cells / count_cells(schemas.event.root())) {
    const Header header{options.game, options.tick_rate, schemas, quantised_copy(schemas.setup, setup)};
    status_ = format::check_limits(header);
    if (!status_) return;
    for (Store* store : stores) {
        Result<std::unique_ptr<Sink>> sink = store->create(header);
        if (sink) {
            sinks_.push_back(std::move(*sink));
        } else {
            fail(sink.error().fault, sink.error().message);
        }
    }
    for (const auto& [key, value] : options.tags) tag(key, value);
}

Recorder::~Recorder() {
    static_cast<void>(finish());
}

void Recorder::record(const void* state, const void* events, std::size_t event_count) {
    if (tick_rate_ == 0) return fail(Fault::misuse, "a recording with no tick rate needs record_at");
    add_frame(time_of(next_tick_, tick_rate_), state, events, event_count);
}

void Recorder::record_at(double time, const void* state, const void* events, std::size_t event_count) {
    if (tick_rate_ != 0) return fail(Fault::misuse, "record_at needs a recording with a tick rate of 0");
    if (!(time <= limits::latest_time_s))
        return fail(Fault::past_limits, "a frame's time is not a number up to 1e9 s");
    add_frame(from_microseconds(to_microseconds(std::max(time, time_))), state, events, event_count);
}

void Recorder::skip_to(Tick tick) {
    next_tick_ = std::max(next_tick_, tick);
}

void Recorder::set_roster(const void* roster) {
    const schema::Schema& schema = schemas_.roster;
    if (roster_changes_ > 0 && schema.root().equal(roster, roster_.data())) return;
    if (roster_changes_ == limits::roster_changes)
        return fail(Fault::past_limits, "too many changes of roster");
    ++roster_changes_;
    const auto* first = static_cast<const std::byte*>(roster);
    roster_.assign(first, first + schema.size());
    const Tick tick = std::min(next_tick_, limits::last_tick);
    add_notes({.rosters = {{tick, format::pack_value(schema, quantised_copy(schema, roster).data())}}});
}

void Recorder::tag(std::string_view key, std::string_view value) {
    if (key.size() > limits::name_bytes || value.size() > limits::tag_value_bytes) {
        return fail(Fault::past_limits,
                    "the tag " + std::string(schema::fit_text(key, limits::name_bytes)) + " is too long");
    }
    if (tag_keys_.size() == limits::tags && !tag_keys_.contains(key))
        return fail(Fault::past_limits, "too many tags");
    tag_keys_.emplace(key);
    add_notes({.tags = {{std::string(key), std::string(value)}}});
}

void Recorder::mark(std::string_view name, float weight, int subject) {
    mark(Marker{std::string(name), time_, weight, subject});
}

void Recorder::mark(Marker marker) {
    if (markers_ == limits::markers) return fail(Fault::past_limits, "too many markers");
    if (marker.name.size() > limits::name_bytes)
        return fail(Fault::past_limits, "a marker's name is too long");
    if (!std::isfinite(marker.time) || !std::isfinite(marker.weight)) {
        return fail(Fault::misuse, "the marker " + marker.name + " has a time or weight that is not finite");
    }
    ++markers_;
    add_notes({.markers = {std::move(marker)}});
}

Status Recorder::status() const {
    // A store that has stopped matters more than a note that was left out.
    for (const auto& sink : sinks_) {
        if (Status status = sink->status(); !status) return status;
    }
    return status_;
}

Status Recorder::finish() {
    for (const auto& sink : sinks_) sink->finish();
    status_ = status();
    sinks_.clear();
    return status_;
}

void Recorder::add_frame(double time, const void* state, const void* events, std::size_t event_count) {
    if (next_tick_ > limits::last_tick) return fail(Fault::past_limits, "too many ticks");
    if (event_count > most_events_) {
        fail(Fault::past_limits, "tick " + std::to_string(next_tick_) + " has more than " +
                                     std::to_string(most_events_) + " events");
        event_count = most_events_;
    }
    time_ = time;
    const Frame frame{next_tick_++, time, state, events, event_count};
    for (const auto& sink : sinks_) sink->add(frame);
}

void Recorder::add_notes(const Notes& notes) {
    for (const auto& sink : sinks_) sink->add(notes);
}

void Recorder::fail(Fault fault, std::string message) {
    if (status_) status_ = Error{fault, std::move(message)};
}

}  // namespace replay
