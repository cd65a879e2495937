#include <replay/store.hpp>

#include <algorithm>

#include "messages.hpp"

namespace replay {
namespace {

void append_quantised(const schema::Schema& schema, const void* values, std::size_t count, Bytes& out) {
    const auto* first = static_cast<const std::byte*>(values);
    out.insert(out.end(), first, first + count * schema.size());
    for (std::size_t i = count; i > 0; --i) schema.quantise(out.data() + out.size() - i * schema.size());
}

}  // namespace

std::string Damage::message() const {
    const std::string when =
        from == to ? "at " + seconds_text(from) : "from " + seconds_text(from) + " to " + seconds_text(to);
    return when + ": " + what + " (at byte " + std::to_string(offset) + ")";
}

void Notes::add(const Notes& later) {
    for (const auto& [key, value] : later.tags) tags[key] = value;
    markers.insert(markers.end(), later.markers.begin(), later.markers.end());
    rosters.insert(rosters.end(), later.rosters.begin(), later.rosters.end());
}

void Block::append(const Schemas& schemas, const Frame& frame) {
    if (empty()) first_tick = frame.tick;
    event_ends.push_back(event_count() + frame.event_count);
    times.push_back(frame.time);
    append_quantised(schemas.state, frame.state, 1, states);
    append_quantised(schemas.event, frame.events, frame.event_count, events);
}

Frame Block::frame(const Schemas& schemas, std::size_t index) const {
    const std::size_t first_event = index == 0 ? 0 : event_ends[index - 1];
    return {.tick = first_tick + static_cast<Tick>(index),
            .time = times[index],
            .state = states.data() + index * schemas.state.size(),
            .events = events.data() + first_event * schemas.event.size(),
            .event_count = event_ends[index] - first_event};
}

Info Contents::info() const {
    Info info{.game = header.game,
              .tick_rate = header.tick_rate,
              .tags = notes.tags,
              .markers = notes.markers,
              .complete = complete};
    std::ranges::stable_sort(info.markers, {}, &Marker::time);
    if (blocks.empty()) return info;
    for (const Extent& block : blocks) info.frames += block.frames;
    info.first_tick = blocks.front().first_tick;
    info.last_tick = blocks.back().last_tick();
    info.start = blocks.front().start;
    info.end = blocks.back().end;
    return info;
}

}  // namespace replay
