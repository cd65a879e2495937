// Prints any game's replay as JSON, from the schemas that it holds.

#include <cstdio>
#include <string>
#include <string_view>
#include <vector>

#include <replay/replay.hpp>

namespace {

constexpr std::string_view usage = R"(usage: replay-json [--info | --frames] FILE

Prints a replay as JSON, one object a line: first its tags, markers, setup and rosters, then each frame.
  --info    only the first line
  --frames  only the frames

Damage is reported on standard error, and makes the exit status 1. A replay that was cut short gives what is whole.
Example: replay-json --frames match.replay | jq .state
)";

bool print(std::string_view text, std::FILE* stream) {
    return std::fwrite(text.data(), 1, text.size(), stream) == text.size();
}

int complain(const std::string& message) {
    print("replay-json: " + message + '\n', stderr);
    return 1;
}

/// Appends `"name":`, after a comma unless it is the first in its object.
std::string& key(std::string_view name, std::string& out) {
    if (out.back() != '{') out += ',';
    schema::write_json_string(name, out);
    return out += ':';
}

/// Opens an object in an array, after a comma unless it is the first.
void open_item(std::string& out) {
    out += out.back() == '[' ? "{" : ",{";
}

void write_markers(const std::vector<replay::Marker>& markers, std::string& out) {
    out += '[';
    for (const replay::Marker& marker : markers) {
        open_item(out);
        schema::write_json_string(marker.name, key("name", out));
        schema::write_json_number(marker.time, key("time", out));
        schema::write_json_number(marker.weight, key("weight", out));
        key("subject", out) += std::to_string(marker.subject) + '}';
    }
    out += ']';
}

void write_rosters(replay::Reader& reader, std::string& out) {
    out += '[';
    for (const replay::Tick tick : reader.roster_ticks()) {
        open_item(out);
        key("tick", out) += std::to_string(tick);
        reader.schemas().roster.write_json(reader.roster(tick), key("roster", out));
        out += '}';
    }
    out += ']';
}

std::string info_line(replay::Reader& reader) {
    const replay::Info& info = reader.info();
    std::string out = "{";
    schema::write_json_string(info.game, key("game", out));
    schema::write_json_number(info.tick_rate, key("tick_rate", out));
    key("frames", out) += std::to_string(info.frames);
    schema::write_json_number(info.start, key("start", out));
    schema::write_json_number(info.end, key("end", out));
    key("complete", out) += info.complete ? "true" : "false";
    key("tags", out) += '{';
    for (const auto& [name, value] : info.tags) schema::write_json_string(value, key(name, out));
    out += '}';
    write_markers(info.markers, key("markers", out));
    reader.schemas().setup.write_json(reader.setup(), key("setup", out));
    write_rosters(reader, key("rosters", out));
    return out + "}\n";
}

replay::Status print_frames(replay::Reader& reader) {
    std::string line;
    const replay::Status read = reader.for_each(0, replay::forever, [&](const replay::Frame& frame) {
        line.clear();
        replay::write_json_line(reader.schemas(), frame, line, reader.info().tick_rate == 0);
        return print(line, stdout);
    });
    return read ? reader.verify() : read;
}

int run(std::string_view path, std::string_view only) {
    replay::Result<replay::Reader> reader = replay::Reader::open(replay::FileStore(path));
    if (!reader) return complain(reader.error().message);
    if (only != "--frames") print(info_line(*reader), stdout);
    if (only != "--info") {
        if (const replay::Status status = print_frames(*reader); !status)
            return complain(status.error().message);
    }
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
        return complain("cannot write to standard output");
    bool damaged = false;
    for (const replay::Damage& damage : reader->damage()) {
        complain(reader->name() + ": " + damage.message());
        damaged = damaged || damage.fault != replay::Fault::cut_short;
    }
    return damaged ? 1 : 0;
}

}  // namespace

int main(int count, char** words) {
    const std::vector<std::string_view> arguments(words + 1, words + count);
    if (arguments.size() == 1 && arguments[0] == "--help") return print(usage, stdout) ? 0 : 1;
    if (arguments.size() == 1 && !arguments[0].starts_with("--")) return run(arguments[0], "");
    if (arguments.size() == 2 && (arguments[0] == "--info" || arguments[0] == "--frames"))
        return run(arguments[1], arguments[0]);
    print(usage, stderr);
    return 2;
}
