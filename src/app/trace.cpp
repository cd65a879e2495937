#include "app/trace.hpp"

#include <cerrno>
#include <cstring>

#include "core/error.hpp"

namespace recess::app {

void append_trace_line(const Schemas& schemas, int tick, const Value& state, const Values& events,
                       std::string& out) {
    out += fmt::format(R"({{"tick":{},"state":)", tick);
    schemas.state.write_json(state.data(), out);
    out += R"(,"events":[)";
    for (std::size_t i = 0; i < events.size(); ++i) {
        if (i > 0) out += ',';
        schemas.event.write_json(events[i], out);
    }
    out += "]}\n";
}

TraceFile::TraceFile(std::filesystem::path path)
    : path_(std::move(path)), file_(std::fopen(path_.c_str(), "wb"), std::fclose) {
    if (!file_) fail();
}

void TraceFile::write(const match::Match& match) {
    line_.clear();
    append_trace_line(match.rules().schemas(), match.ticks(), match.state(), match.events(), line_);
    if (std::fwrite(line_.data(), 1, line_.size(), file_.get()) != line_.size()) fail();
}

void TraceFile::flush() {
    if (std::fflush(file_.get()) != 0) fail();
}

void TraceFile::fail() const {
    throw Error("{}: cannot write the trace: {}. Choose another --trace file", path_.string(),
                std::strerror(errno));
}

}  // namespace recess::app
