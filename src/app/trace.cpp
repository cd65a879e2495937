#include "app/trace.hpp"

#include <cerrno>
#include <cstring>

#include "core/error.hpp"

namespace recess::app {

TraceFile::TraceFile(std::filesystem::path path)
    : path_(std::move(path)), file_(std::fopen(path_.c_str(), "wb"), std::fclose) {
    if (!file_) fail();
}

void TraceFile::write(const Rules& rules, const match::Tick& tick) {
    line_.clear();
    line_ += fmt::format(R"({{"tick":{},"state":)", tick.number);
    rules.schemas().state.write_json(tick.state.data(), line_);
    line_ += R"(,"events":[)";
    for (std::size_t i = 0; i < tick.events.size(); ++i) {
        if (i > 0) line_ += ',';
        rules.schemas().event.write_json(tick.events[i], line_);
    }
    line_ += "]}\n";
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
