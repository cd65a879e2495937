#pragma once

#include <string>

#include <replay/reader.hpp>

namespace replay {

/// Appends `{"tick":n,"state":{...},"events":[...]}` and a newline, with `"time"` after the tick if asked.
/// Values are printed as a recorder would store them, so a live frame and its recording give the same bytes.
void write_json_line(const Schemas& schemas, const Frame& frame, std::string& out, bool with_time = false);

/// Copies the whole frames from `from` to `to` seconds into a finished replay of their own, with the tags,
/// and the markers and rosters of that time. `tags` are set on top. To lose no field, open `reader` with no
/// schemas.
Status cut(Reader& reader, double from, double to, Store& out, const Tags& tags = {});

}  // namespace replay
