#include <replay/export.hpp>

#include <algorithm>
#include <filesystem>

#include <replay/recorder.hpp>

#include "messages.hpp"

namespace replay {
namespace {

void write_quantised(const schema::Schema& schema, const void* value, Bytes& scratch, std::string& out) {
    const auto* first = static_cast<const std::byte*>(value);
    scratch.assign(first, first + schema.size());
    schema.quantise(scratch.data());
    schema.write_json(scratch.data(), out);
}

}  // namespace

void write_json_line(const Schemas& schemas, const Frame& frame, std::string& out, bool with_time) {
    Bytes scratch;
    out += "{\"tick\":" + std::to_string(frame.tick);
    if (with_time) schema::write_json_number(frame.time, out += ",\"time\":");
    write_quantised(schemas.state, frame.state, scratch, out += ",\"state\":");
    out += ",\"events\":[";
    for (std::size_t i = 0; i < frame.event_count; ++i) {
        if (i > 0) out += ',';
        write_quantised(schemas.event, schemas.event.root().in(frame.events, i), scratch, out);
    }
    out += "]}\n";
}

Status cut(Reader& reader, double from, double to, Store& out, const Tags& tags) {
    if (std::error_code not_files; std::filesystem::equivalent(reader.name(), out.name(), not_files)) {
        return about(out.name(), {Fault::misuse, "a clip cannot replace the replay that it is cut from"});
    }
    const Info& info = reader.info();
    const std::vector<Tick> roster_ticks = reader.roster_ticks();
    std::optional<Recorder>
        clip;  // Started at the first frame, so that an empty range leaves `out` as it was.
    Status read = reader.for_each(from, to, [&](const Frame& frame) {
        if (!clip)
            clip.emplace(reader.schemas(), reader.setup(), Options{info.game, info.tick_rate, info.tags},
                         std::vector{&out});
        clip->skip_to(frame.tick);
        if (!roster_ticks.empty() && roster_ticks.front() <= frame.tick)
            clip->set_roster(reader.roster(frame.tick));
        if (info.tick_rate > 0) {
            clip->record(frame.state, frame.events, frame.event_count);
        } else {
            clip->record_at(frame.time, frame.state, frame.events, frame.event_count);
        }
        return static_cast<bool>(clip->status());
    });
    if (!read) return read;
    if (!clip) {
        return about(reader.name(),
                     {Fault::no_frame, "there is no whole frame from " + seconds_text(from) + " to " +
                                           seconds_text(to) + "; it runs from " + seconds_text(info.start) +
                                           " to " + seconds_text(info.end)});
    }
    for (const auto& [key, value] : tags) clip->tag(key, value);
    for (const Marker& marker : info.markers) {
        if (marker.time >= from && marker.time <= to) clip->mark(marker);
    }
    return clip->finish();
}

}  // namespace replay
